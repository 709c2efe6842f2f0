// The screen on which the player chooses a kind of puzzle, such as a level or the daily puzzle.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/puzzle/practice.hpp"
#include "tui/curses/chooser_screen.hpp"
#include "tui/games/puzzle/screens/level_map.hpp"
#include "tui/games/puzzle/screens/screens.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Returns what the Finch says while this difficulty is selected.
const char* describe_difficulty(Difficulty difficulty) {
    switch (difficulty) {
        case Difficulty::easy: return "Plenty of moves, and many ways to win.";
        case Difficulty::medium: return "You will need to look ahead.";
        case Difficulty::hard: break;
    }
    return "Few moves, and the obvious one is seldom right.";
}

/// Returns the size and the number of moves that these settings deal, such as "6x6, 9 moves".
std::string size_and_moves(const Settings& settings) {
    const int moves = settings.moves.value_or(default_moves(settings.difficulty, settings.size));
    return name(settings.size) + ", " + counted(moves, "move");
}

/// Says whether play starts at once on a new board, or the game menu opens over it first.
enum class AfterDeal { play, open_menu };

class PuzzleChooser : public ChooserScreen {
public:
    PuzzleChooser(ScreenStack& screens, PuzzleOptions options, StartPuzzle start)
        : ChooserScreen(screens), options_(std::move(options)), start_(std::move(start)) {}

    std::string title() const override { return "More or Less, Less is More"; }
    std::string help() const override {
        return "Levels are 30 fixed boards, and the first seven teach the rules. Daily is one "
               "board a day, the same for everyone. "
               "Easy, Medium and Hard give you a new random board each time.\n\n"
               "Practice boards get harder when you hit the target, and easier when you miss it. "
               "The more levels you have solved, the higher your first rank.\n\n"
               "  To choose a row, press its key or click it.";
    }

private:
    Session& session() const { return screens().session(); }

    /// Returns the rows of the list. The screen opens on the first row that is a first choice: a
    /// set board, a game to continue, or else the kind of puzzle that the player played last.
    std::vector<DescribedItem> list_items() override {
        std::vector<DescribedItem> items;
        if (options_.is_board_set) items.push_back(set_board_item());
        const auto unfinished = game_to_continue(session());
        const PuzzleProgress progress(session().ledger());
        if (unfinished) {
            const MenuItem item{.label = "Continue",
                                .action = action_to_open(saved_board(*unfinished)),
                                .key = 'c',
                                .detail = describe_unfinished(*unfinished)};
            items.push_back(initial_item(item, "I kept your place."));
        } else if (!progress.has_played() && options_.unaided != UnaidedRule::always) {
            const MenuItem item{.label = "First lesson",
                                .action = action_to_open(level_board(1)),
                                .key = 'f',
                                .detail = "New here? Start with this"};
            items.push_back(initial_item(item, "You can win it in one move."));
        }

        const BoardOrigin& latest = progress.latest_origin();
        const bool was_dealt = latest.preset_difficulty() || latest.is_practice;
        const bool is_daily_next = latest.day && !progress.first_daily_result(session().today());
        const bool is_level_next = !was_dealt && !is_daily_next;

        const auto open_levels = [this] { open_level_map(screens(), options_.settings, start_); };
        const MenuItem levels_item{
            .label = "Levels",
            .action = open_levels,
            .key = '1',
            .detail = fmt::format("Next: level {}", progress.stars().next_level())};
        items.emplace_back(levels_item, "Seven lessons, and then five chapters.", is_level_next);

        const auto open_today = [this] {
            open_daily(screens(), session().today(), options_.settings, start_);
        };
        const MenuItem daily_item{.label = "Daily",
                                  .action = open_today,
                                  .key = '2',
                                  .detail = describe_daily(session())};
        items.emplace_back(daily_item, "The same board for everyone. Only your first try counts.",
                           is_daily_next);

        Key key = '3';
        for (const Difficulty difficulty : all_difficulties) {
            const MenuItem item{
                .label = capitalised(name(difficulty)),
                .action = [this, difficulty] { deal(settings_for(difficulty), AfterDeal::play); },
                .key = key,
                .detail = size_and_moves(settings_for(difficulty))};
            const bool was_played_last = latest.preset_difficulty() == difficulty;
            items.emplace_back(item, describe_difficulty(difficulty), was_played_last);
            ++key;
        }

        const MenuItem custom_item{
            .label = "Custom",
            .action = [this] { deal(options_.settings, AfterDeal::open_menu); },
            .key = key,
            .detail = "Your own size and target"};
        items.emplace_back(custom_item, "Up to 26 by 26, if you dare.");
        ++key;

        const MenuItem practice_item{.label = "Practice",
                                     .action = [this] { start_board(practice_board(session())); },
                                     .key = key,
                                     .detail = describe_rank(progress)};
        items.emplace_back(practice_item, "Boards that grow harder as you win.",
                           latest.is_practice);
        return items;
    }

    /// Returns the "Set board" row, which opens the board that the flags or a config file ask for.
    DescribedItem set_board_item() {
        MenuItem item{.label = "Set board", .key = '0'};
        if (options_.level) {
            item.action = action_to_open(resuming(level_board(*options_.level)));
            item.detail = origin_of_level(*options_.level).label();
        } else if (options_.daily) {
            const Date day = options_.date.value_or(session().today());
            item.action = [this, day] { open_daily(screens(), day, options_.settings, start_); };
            item.detail = origin_of_day(day).label();
        } else {
            item.action = [this] {
                // A chosen seed always gives its first board, however many have been dealt since.
                Seeds& seeds = session().seeds(game_name);
                const std::uint64_t seed =
                    seeds.is_chosen() ? seeds.first() : seeds.seed_for_new_game();
                start_board(resuming(deal_board(options_.settings, seed)));
            };
            item.detail =
                name(options_.settings.difficulty) + ", " + size_and_moves(options_.settings);
        }
        return initial_item(item, "This board was chosen for you.");
    }

    /// Returns a row that is selected when the screen opens, unless an earlier row is.
    static DescribedItem initial_item(const MenuItem& item, const std::string& speech) {
        constexpr bool starts_selected = true;
        return {item, speech, starts_selected};
    }

    void start_board(const BoardRequest& board) {
        start_({.request = board, .settings = options_.settings});
    }

    /// Returns a menu action that starts play on this board.
    Action action_to_open(const BoardRequest& board) {
        return [this, board] { start_board(board); };
    }

    /// Returns the settings from the flags and the config, but with this difficulty.
    Settings settings_for(Difficulty difficulty) const {
        Settings settings = options_.settings;
        settings.difficulty = difficulty;
        return settings;
    }

    /// Deals a random board with these settings, and starts it.
    void deal(const Settings& settings, AfterDeal after_deal) {
        start_({.request = deal_board(settings, session().seeds(game_name).seed_for_new_game()),
                .settings = settings,
                .opens_menu = after_deal == AfterDeal::open_menu});
    }

    PuzzleOptions options_;
    StartPuzzle start_;
};

}  // namespace

void choose_puzzle(ScreenStack& screens, const PuzzleOptions& options, const StartPuzzle& start) {
    screens.open<PuzzleChooser>(options, start);
}

std::string describe_rank(const PuzzleProgress& progress) {
    return fmt::format("Rank {} of {}", progress.rank_to_play(), top_rank);
}

std::string describe_unfinished(const Save& save) {
    const BoardOrigin origin = origin_of_file(save.puzzle);
    std::string description =
        origin.label().empty() ? name(save.puzzle.grid.size) : shorten(origin.label(), 16);
    if (origin.difficulty) description = capitalised(name(*origin.difficulty));
    if (origin.is_practice) description = "Practice";
    return description + ", " + counted(Position(save.puzzle, save.played).moves_left(), "move") +
           " left";
}

}  // namespace arcade::puzzle
