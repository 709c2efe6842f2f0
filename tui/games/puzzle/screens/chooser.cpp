// Choosing a kind of puzzle.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/puzzle/practice.hpp"
#include "tui/curses/chooser_screen.hpp"
#include "tui/games/puzzle/screens/level_map.hpp"
#include "tui/games/puzzle/screens/screens.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

const char* promise_of(Difficulty difficulty) {
    switch (difficulty) {
        case Difficulty::easy: return "Plenty of moves, and many ways to win.";
        case Difficulty::medium: return "You will need to look ahead.";
        case Difficulty::hard: break;
    }
    return "Few moves, and the obvious one is seldom right.";
}

std::string size_and_moves(const Settings& settings) {
    return name(settings.size) + ", " +
           counted(settings.moves.value_or(default_moves(settings.difficulty, settings.size)),
                   "move");
}

class PuzzleChooser : public ChooserScreen {
public:
    PuzzleChooser(ScreenStack& screens, PuzzleOptions options, StartPuzzle start)
        : ChooserScreen(screens), options_(std::move(options)), start_(std::move(start)) {}

    std::string title() const override { return "More or Less, Less is More"; }
    std::string help() const override {
        return "The levels begin with seven lessons. Practice grows harder as you win, and easier "
               "as you miss. The daily is the same board for everyone.\n\n"
               "  Press the key in front of a line, or click it.\n\n"
               "Easy, medium and hard deal a new board each time.";
    }

private:
    Session& session() const { return screens().session(); }

    std::vector<Offer> list_offers() override {
        std::vector<Offer> offers;
        if (options_.is_board_set) offers.push_back(set_board());
        const auto unfinished = game_to_continue(session());
        const PuzzleProgress progress(session().ledger());
        if (unfinished) {
            const Action go_on = opening(saved_board(*unfinished));
            offers.push_back({{"Continue", go_on, 'c', describe_unfinished(*unfinished)},
                              "I kept your place.",
                              true});
        } else if (!progress.has_played()) {
            const Action begin = opening(level_board(1));
            offers.push_back({{"First lesson", begin, 'f', "New here? Start with this"},
                              "It takes one move.",
                              true});
        }

        const Origin& latest = progress.latest();
        const bool was_dealt = latest.preset() || latest.is_practice;
        const bool is_daily_next = latest.day && !progress.result_of(session().today());
        offers.push_back(
            {{"Levels", [this] { open_level_map(screens(), options_.settings, start_); }, '1',
              fmt::format("Next up: level {}", progress.stars().next_level())},
             "Seven lessons, and then five chapters.",
             !was_dealt && !is_daily_next});
        const auto open_todays = [this] {
            open_daily(screens(), session().today(), options_.settings, start_);
        };
        offers.push_back({{"Daily", open_todays, '2', describe_daily(session())},
                          "The same board for everyone. Your first try counts.",
                          is_daily_next});
        Key key = '3';
        for (const Difficulty difficulty : all_difficulties) {
            Settings settings = options_.settings;
            settings.difficulty = difficulty;
            const Action deal_one = dealing(settings, false);
            offers.push_back(
                {{capitalised(name(difficulty)), deal_one, key++, size_and_moves(settings)},
                 promise_of(difficulty),
                 latest.preset() == difficulty});
        }
        const Action customise = dealing(options_.settings, true);
        offers.push_back({{"Custom", customise, key++, "Your own size and target"},
                          "Up to 26 by 26, if you dare."});
        const auto practise = [this] { start_({practice_board(session()), options_.settings}); };
        offers.push_back({{"Practice", practise, key, describe_rank(progress)},
                          "Boards that grow harder as you win.",
                          latest.is_practice});
        return offers;
    }

    /// What the flags or a config ask for.
    Offer set_board() {
        // It is the seed's first board, however many others have been dealt since.
        const auto play = [this] {
            Seeds& seeds = session().seeds(game_name);
            Opening board =
                deal_board(options_.settings, seeds.is_chosen() ? seeds.first() : seeds.deal());
            board.resumes = true;
            start_({board, options_.settings});
        };
        Offer offer{{"Set board", play, '0',
                     name(options_.settings.difficulty) + ", " + size_and_moves(options_.settings)},
                    "This one has been set for you.",
                    true};
        if (options_.level) {
            offer.item.action = opening(resuming(level_board(*options_.level)));
            offer.item.detail = origin_of_level(*options_.level).label();
        } else if (options_.daily) {
            const Date day = options_.date.value_or(session().today());
            offer.item.action = [this, day] {
                open_daily(screens(), day, options_.settings, start_);
            };
            offer.item.detail = origin_of_day(day).label();
        }
        return offer;
    }

    Action opening(const Opening& board) {
        return [this, board] { start_({board, options_.settings}); };
    }

    Action dealing(const Settings& settings, bool opens_menu) {
        return [this, settings, opens_menu] {
            start_({deal_board(settings, session().seeds(game_name).deal()), settings, opens_menu});
        };
    }

    PuzzleOptions options_;
    StartPuzzle start_;
};

}  // namespace

void choose_puzzle(ScreenStack& screens, const PuzzleOptions& options, const StartPuzzle& start) {
    screens.open<PuzzleChooser>(options, start);
}

std::string describe_rank(const PuzzleProgress& progress) {
    return fmt::format("Rank {} of {}", progress.rank().value_or(1), top_rank);
}

std::string describe_unfinished(const Save& save) {
    const Origin origin = origin_of_file(save.puzzle);
    std::string what =
        origin.label().empty() ? name(save.puzzle.grid.size) : shorten(origin.label(), 16);
    if (origin.difficulty) what = capitalised(name(*origin.difficulty));
    if (origin.is_practice) what = "Practice";
    return what + ", " + counted(Position(save.puzzle, save.played).moves_left(), "move") + " left";
}

}  // namespace arcade::puzzle
