// Choosing a puzzle: the list of kinds, and the map of the levels.
#include <fmt/format.h>

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/puzzle/lessons.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/store/progress.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr Sizes tile_digit_scale{0, 0, 1};
constexpr Sizes tile_width{10, 10, 18};

class LevelMap : public Screen {
public:
    LevelMap(ScreenStack& screens, const Settings& settings, Start start)
        : Screen(screens),
          progress_(screens.session().progress<PuzzleProgress>()),
          settings_(settings),
          start_(std::move(start)),
          selected_(progress_.next_level()) {}

    std::string title() const override { return "Levels"; }
    std::string subtitle() const override {
        return fmt::format("{} of {} stars", progress_.total_stars(), most_stars * level_count);
    }
    std::string help() const override {
        return "The first levels are lessons, and each row is harder than the one above. You may "
               "play them in any order, and every one can be ended exact. Your best try counts.\n\n"
               "  *** exact    **. exact, with help    *.. under";
    }
    Shortcuts shortcuts() override {
        return {note("←↑↓→", "move"), {key::enter, "play", [this] { play(selected_); }}};
    }

    bool press(Key pressed) override {
        if (const auto by = jump(pressed, level_count)) {
            selected_ = std::clamp(selected_ + *by, 1, level_count);
            return true;
        }
        const auto step = direction(pressed);
        if (!step) return false;
        const int next = selected_ + step->x + step->y * in_a_row;
        if (next >= 1 && next <= level_count) selected_ = next;
        return true;
    }

    View view(const Context& context) override {
        Views rows;
        for (int first = 1; first <= level_count; first += in_a_row) {
            Views tiles;
            for (int number = first; number < first + in_a_row; ++number)
                tiles.insert(tiles.end(), {tile(context, number), space()});
            rows.push_back(row(tiles));
        }
        const View finch = context.zoom > 0 ? bird(context, "Which one?") : View();
        return column({row({column(rows), finch}), gap(),
                       paragraph({{about(selected_)}}, context.borders ? 1 : 2)});
    }

private:
    static constexpr int in_a_row = 5;

    void play(int number) {
        close();
        start_({level_board(number, true), settings_});
    }

    static std::string about(int number) {
        const Puzzle puzzle = level(number);
        const std::string lesson =
            lesson_name(number).empty() ? "" : ", a lesson on " + lesson_name(number);
        return fmt::format("Level {}{}: {}, {}", number, lesson, name(puzzle.grid.size),
                           counted(std::ssize(puzzle.operations), "move"));
    }

    View tile(const Context& context, int number) {
        const bool selected = number == selected_;
        const Style ink = selected ? style::accent : style::strong;
        const View stars = text(stars_text(progress_.stars(number)),
                                progress_.stars(number) > 0 ? style::warm : style::dim);
        const View digits =
            big(context, {fmt::format("{:2}", number), ink}, context.size(tile_digit_scale));
        const View face = row({text(selected ? "►" : " ", ink), selectable(digits, selected),
                               text(" "), stars, text(" ")});
        const View padded = context.borders ? min_size({context.size(tile_width), 1}, face) : face;
        return clickable(
            panel(context, padded, selected ? style::accent : style::dim),
            [this, number] { play(number); }, [this, number] { selected_ = number; });
    }

    const PuzzleProgress progress_;
    Settings settings_;
    Start start_;
    int selected_;
};

}  // namespace

void open_daily(ScreenStack& screens, Date day, const Settings& settings, const Start& start) {
    const Action play = [=] { start({daily_board(day), settings}); };
    const auto& progress = screens.session().progress<PuzzleProgress>();
    if (!progress.result_of(day)) return play();
    screens.open<ChoiceDialog>(
        "Daily", progress.line_to_share(day),
        std::vector<MenuItem>{{"Back", {}, 'b'}, {"Another try", play, 't'}});
}

void choose_puzzle(ScreenStack& screens, const PuzzleOptions& options, const Start& start) {
    Session& session = screens.session();
    const auto& progress = session.progress<PuzzleProgress>();
    const Settings settings = options.settings;
    std::vector<MenuItem> items;
    if (const auto games = unfinished_games(session); !games.empty()) {
        const Save save = games.front().save;
        items.push_back({"Continue",
                         [=] {
                             start({saved_board(save), settings});
                         },
                         'c', shorten(save.puzzle.title, 28)});
    } else if (!progress.has_played()) {
        items.push_back({"First lesson",
                         [=] {
                             start({level_board(1), settings});
                         },
                         'f', "New here? Start with this"});
    }
    const bool has_suggestion = !items.empty();
    items.push_back({"Levels",
                     [&screens, settings, start] { screens.open<LevelMap>(settings, start); }, '1',
                     fmt::format("Next up: level {}", progress.next_level())});
    items.push_back(
        {"Daily",
         [=, &screens] { open_daily(screens, screens.session().today(), settings, start); }, '2',
         progress.result_of(session.today()) ? "Done for today" : "The same board for everyone"});
    const auto dealing = [&session, start](const Settings& chosen, bool opens_menu) -> Action {
        return [=, &session] {
            start({deal_board(chosen, session.seed_for(game_name)), chosen, opens_menu});
        };
    };
    int selected = 0;
    Key key = '3';
    for (const Difficulty difficulty : all_difficulties) {
        Settings chosen = settings;
        chosen.difficulty = difficulty;
        if (!has_suggestion && difficulty == settings.difficulty)
            selected = static_cast<int>(items.size());
        const int moves = chosen.moves.value_or(default_moves(difficulty, chosen.size));
        items.push_back({capitalised(name(difficulty)), dealing(chosen, false), key++,
                         name(chosen.size) + ", " + counted(moves, "move")});
    }
    items.push_back({"Custom", dealing(settings, true), key, "Your own size and target"});
    screens.open<ChoiceDialog>("Puzzle", "Which puzzle?", items, selected);
}

}  // namespace arcade::puzzle
