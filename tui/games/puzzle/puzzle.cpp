#include "tui/games/puzzle/puzzle.hpp"

#include "tui/games/puzzle/flags.hpp"
#include "tui/games/puzzle/headless/headless.hpp"
#include "tui/games/puzzle/screens/screens.hpp"

namespace arcade::puzzle {
namespace {

using SharedFlags = std::shared_ptr<PuzzleFlags>;

ArcadeCommand play_command(const SharedFlags& flags) {
    const cli::Command usage{
        .name = "puzzle",
        .help = "More or Less, Less is More",
        .examples = {"finch-arcade puzzle --size 8x8 --difficulty hard",
                     "finch-arcade puzzle --level 1    # the first lesson",
                     "finch-arcade puzzle --daily",
                     "finch-arcade puzzle --seed 7 --unaided --player Robin    # a fair test",
                     R"(printf 'hint\na1\nsave mine.puzzle\n' | finch-arcade puzzle --seed 7)"},
        .flags = list_play_flags(*flags),
        .operands = {"FILE", "A saved or home-made board", &flags->files}};
    const auto play = [=](headless::Console& console) {
        play_headless(console, settle(*flags, console.session().warn));
    };
    const auto open = [=](curses::ScreenStack& screens) {
        const PuzzleOptions options = settle(*flags, screens.session().warn);
        const Start start = on_new_screen(screens, options);
        Session& session = screens.session();
        if (options.daily && !options.level)
            return open_daily(screens, options.date.value_or(session.today()), options.settings,
                              start);
        // A pupil who quits and types the same command again must not lose their first try.
        Opening opening = board_from_flags(session, options);
        opening.resumes = true;
        start({opening, options.settings});
    };
    return {usage, play, open};
}

ArcadeCommand solve_command(const SharedFlags& flags) {
    const cli::Command usage{
        .name = "solve",
        .help = "Find a puzzle's best ending",
        .examples = {"finch-arcade solve mine.puzzle    # the best line, with a proof",
                     "finch-arcade solve unplayed.puzzle --target 0 --time 2    # the lowest sum"},
        .flags = list_solve_flags(*flags),
        .operands = {.name = "FILE",
                     .help = "A saved or home-made board",
                     .words = &flags->files,
                     .is_required = true}};
    return {usage, [=](headless::Console& console) {
                solve_file(console, settle(*flags, console.session().warn));
            }};
}

ArcadeCommand print_command(const SharedFlags& flags) {
    const cli::Command usage{
        .name = "print",
        .help = "Print puzzles to solve on paper",
        .examples =
            {"finch-arcade print --count 10 --size 4x4 --difficulty easy --seed 1",
             "finch-arcade print --count 10 --size 4x4 --difficulty easy --seed 1 --answers",
             "finch-arcade print mine.puzzle"},
        .flags = list_print_flags(*flags),
        .operands = {.name = "FILE",
                     .help = "Saved or home-made boards",
                     .words = &flags->files,
                     .takes_many = true}};
    return {usage, [=](headless::Console& console) {
                print_worksheets(console, settle(*flags, console.session().warn));
            }};
}

void open_day(const SharedFlags& flags, curses::ScreenStack& screens, Date day) {
    const PuzzleOptions options = settle(*flags, screens.session().warn);
    open_daily(screens, day, options.settings, on_new_screen(screens, options));
}

void open_board(const SharedFlags& flags, curses::ScreenStack& screens, const Opening& board) {
    const PuzzleOptions options = settle(*flags, screens.session().warn);
    on_new_screen(screens, options)({board, options.settings});
}

std::vector<Waiting> find_waiting(const SharedFlags& flags, Session& session) {
    using curses::ScreenStack;
    std::vector<Waiting> waiting{
        {"Daily", 'a', describe_daily(session), "One puzzle a day, the same for everyone.",
         [=](ScreenStack& screens) { open_day(flags, screens, screens.session().today()); }}};
    const PuzzleProgress progress(session.ledger());
    if (progress.rank() || progress.stars().has_done_lessons()) {
        waiting.push_back({"Practice", 'r', describe_rank(progress),
                           "Boards that grow harder as you win.", [=](ScreenStack& screens) {
                               open_board(flags, screens, practice_board(screens.session()));
                           }});
    }
    if (const auto save = game_to_continue(session)) {
        waiting.push_back(
            {"Continue", 'c', describe_unfinished(*save), "I kept your place.",
             [=](ScreenStack& screens) { open_board(flags, screens, saved_board(*save)); }, true});
    }
    return waiting;
}

}  // namespace

ArcadeGame arcade_game() {
    const auto flags = std::make_shared<PuzzleFlags>();
    const auto open_from_menu = [=](curses::ScreenStack& screens) {
        PuzzleOptions options = settle(*flags, screens.session().warn);
        if (screens.session().options().seeds_by_game.contains(game_name))
            options.is_board_set = true;
        choose_puzzle(screens, options, on_new_screen(screens, options));
    };
    const auto scores_page = [=](curses::ScreenStack& screens) {
        return make_scores_page(screens.session().today(),
                                [=, &screens](Date day) { open_day(flags, screens, day); });
    };
    const auto badge = [](Session& session) {
        const int stars = PuzzleProgress(session.ledger()).stars().total();
        return stars > 0 ? "★ " + std::to_string(stars) : "";
    };
    return {.title = "Puzzle",
            .tagline = "More or Less, Less is More",
            .invitation = "Make the digits add up to the target.",
            .key = 'p',
            .commands = {play_command(flags), solve_command(flags), print_command(flags)},
            .check_flags = [=] { settle(*flags, [](const std::string&) {}); },
            .scoring = scoring(),
            .open_from_menu = open_from_menu,
            .make_scores_page = scores_page,
            .badge = badge,
            .find_waiting = [=](Session& session) { return find_waiting(flags, session); },
            .is_a_test = [=] { return flags->unaided.value; }};
}

}  // namespace arcade::puzzle
