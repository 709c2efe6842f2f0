#include "tui/games/puzzle/puzzle.hpp"

#include "tui/games/puzzle/flags.hpp"
#include "tui/games/puzzle/headless/headless.hpp"
#include "tui/games/puzzle/screens/screens.hpp"

namespace arcade::puzzle {
namespace {

/// Returns the `puzzle` command, which plays a game.
ArcadeCommand play_command(PuzzleFlags& flags) {
    const cli::Command usage{
        .name = "puzzle",
        .help = "Make the digits add up to a target (More or Less, Less is More)",
        .examples =
            {"finch-arcade puzzle --size 8x8 --difficulty hard",
             "finch-arcade puzzle --level 1    # the first lesson", "finch-arcade puzzle --daily",
             "echo save week1.puzzle | finch-arcade puzzle --unaided    # make a contest board",
             R"(printf 'hint\na1\nsave mine.puzzle\n' | finch-arcade puzzle --seed 7)"},
        .flags = list_play_flags(flags),
        .operands = {.name = "FILE",
                     .help = "A saved game, or a board file that you wrote",
                     .words = &flags.files}};
    const auto play = [&flags](headless::Console& console) {
        play_headless(console, resolve_options(flags, console.session().warn));
    };
    const auto open = [&flags](curses::ScreenStack& screens) {
        const PuzzleOptions options = resolve_options(flags, screens.session().warn);
        const StartPuzzle start = start_on_new_screen(screens, options);
        Session& session = screens.session();
        if (options.daily && !options.level) {
            const Date day = options.date.value_or(session.today());
            open_daily(screens, day, options.settings, start);
            return;
        }
        // A pupil who quits and types the same command again must not lose their first try.
        start({.request = resuming(board_from_flags(session, options)),
               .settings = options.settings});
    };
    return {.usage = usage, .run_headless = play, .open_screen = open};
}

/// Returns the `solve` command, which finds the best ending of a board file.
ArcadeCommand solve_command(PuzzleFlags& flags) {
    const cli::Command usage{
        .name = "solve",
        .help = "Find the best solution to a puzzle",
        .examples = {"finch-arcade solve mine.puzzle    # show the best moves",
                     "finch-arcade solve unplayed.puzzle --target 0 --time 2    # the lowest sum"},
        .flags = list_solve_flags(flags),
        .operands = {.name = "FILE",
                     .help = "A saved game, or a board file that you wrote",
                     .words = &flags.files,
                     .is_required = true}};
    const auto run = [&flags](headless::Console& console) {
        solve_file(console, resolve_options(flags, console.session().warn));
    };
    return {.usage = usage, .run_headless = run};
}

/// Returns the `print` command, which prints worksheets.
ArcadeCommand print_command(PuzzleFlags& flags) {
    const cli::Command usage{
        .name = "print",
        .help = "Print puzzles to solve on paper",
        .examples =
            {"finch-arcade print --count 10 --size 4x4 --difficulty easy --seed 1",
             "finch-arcade print --count 10 --size 4x4 --difficulty easy --seed 1 --answers",
             "finch-arcade print mine.puzzle"},
        .flags = list_print_flags(flags),
        .operands = {.name = "FILE",
                     .help = "Saved games, or board files that you wrote",
                     .words = &flags.files,
                     .takes_many = true}};
    const auto run = [&flags](headless::Console& console) {
        print_worksheets(console, resolve_options(flags, console.session().warn));
    };
    return {.usage = usage, .run_headless = run};
}

class ArcadePuzzle : public ArcadeGame {
public:
    GameListing listing() const override {
        return {.title = "Puzzle",
                .tagline = "More or Less, Less is More",
                .invitation = "Make the digits add up to the target.",
                .key = 'p'};
    }

    std::vector<ArcadeCommand> commands() override {
        return {play_command(flags_), solve_command(flags_), print_command(flags_)};
    }

    void check_flags() const override {
        resolve_options(flags_, [](const std::string& /*warning*/) {});
    }

    ScoringRules scoring() const override { return puzzle::scoring(); }

    void open_from_menu(curses::ScreenStack& screens) const override {
        PuzzleOptions options = resolve_options(flags_, screens.session().warn);
        // A seed in the puzzle's section of a config file also chooses the board.
        if (screens.session().options().seeds_by_game.contains(game_name))
            options.is_board_set = true;
        choose_puzzle(screens, options, start_on_new_screen(screens, options));
    }

    std::unique_ptr<curses::ScoresPage> scores_page(curses::ScreenStack& screens) const override {
        return make_scores_page(screens.session().today(),
                                [this, &screens](Date day) { open_day(screens, day); });
    }

    std::string badge(Session& session) const override {
        const int stars = PuzzleProgress(session.ledger()).stars().total();
        return stars > 0 ? "★ " + std::to_string(stars) : "";
    }

    std::vector<TitleEntry> title_entries(Session& session) const override {
        using curses::ScreenStack;
        std::vector<TitleEntry> entries;
        const auto open_today = [this](ScreenStack& screens) {
            open_day(screens, screens.session().today());
        };
        entries.push_back({.label = "Daily",
                           .key = 'a',
                           .detail = describe_daily(session),
                           .speech = "One puzzle a day, the same for everyone.",
                           .open = open_today});

        const PuzzleProgress progress(session.ledger());
        if (progress.rank() || progress.stars().has_done_lessons()) {
            const auto open_practice = [this](ScreenStack& screens) {
                open_board(screens, practice_board(screens.session()));
            };
            entries.push_back({.label = "Practice",
                               .key = 'r',
                               .detail = describe_rank(progress),
                               .speech = "Boards that grow harder as you win.",
                               .open = open_practice});
        }

        if (const auto save = game_to_continue(session)) {
            const auto open_unfinished = [this, save](ScreenStack& screens) {
                open_board(screens, saved_board(*save));
            };
            entries.push_back({.label = "Continue",
                               .key = 'c',
                               .detail = describe_unfinished(*save),
                               .speech = "I kept your place.",
                               .open = open_unfinished,
                               .goes_first = true});
        }
        return entries;
    }

    bool is_contest() const override { return flags_.unaided.value; }

private:
    /// Opens the daily puzzle for this day, or its result if the player has finished it.
    void open_day(curses::ScreenStack& screens, Date day) const {
        const PuzzleOptions options = resolve_options(flags_, screens.session().warn);
        open_daily(screens, day, options.settings, start_on_new_screen(screens, options));
    }

    /// Opens this board on a new screen.
    void open_board(curses::ScreenStack& screens, const BoardRequest& board) const {
        const PuzzleOptions options = resolve_options(flags_, screens.session().warn);
        const StartPuzzle start = start_on_new_screen(screens, options);
        start({.request = board, .settings = options.settings});
    }

    PuzzleFlags flags_;
};

}  // namespace

std::unique_ptr<ArcadeGame> make_arcade_game() {
    return std::make_unique<ArcadePuzzle>();
}

}  // namespace arcade::puzzle
