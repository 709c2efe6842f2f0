// Choosing a puzzle: the list of kinds, and the map of the levels.
#include <fmt/format.h>

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/store/progress.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr Sizes tile_digit_scale{0, 0, 1};
constexpr Sizes tile_width{10, 10, 18};

using Start = std::function<void(const std::optional<Save>&)>;

class LevelMap : public Screen {
public:
    LevelMap(ScreenStack& screens, PuzzleProgress progress, Start start)
        : Screen(screens),
          progress_(std::move(progress)),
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
        start_(level_save(number));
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

    PuzzleProgress progress_;
    Start start_;
    int selected_;
};

}  // namespace

void choose_puzzle(ScreenStack& screens, const PuzzleOptions& options, const Action& before) {
    Session& session = screens.session();
    const auto progress = session.load_progress<PuzzleProgress>();
    const Start start = [&screens, options, before](const std::optional<Save>& save) {
        before();
        open_puzzle(screens, options, save);
    };

    std::vector<MenuItem> items;
    if (const auto waiting = find_unfinished(session)) {
        items.push_back(
            {"Continue", [=] { start(waiting); }, 'c', shorten(waiting->puzzle.title, 28)});
    } else if (!progress.has_played()) {
        items.push_back(
            {"First lesson", [=] { start(level_save(1)); }, 'f', "New here? Start with this"});
    }
    const bool has_suggestion = !items.empty();
    items.push_back({"Levels",
                     [&screens, progress, start] { screens.open<LevelMap>(progress, start); }, '1',
                     fmt::format("Next up: level {}", progress.next_level())});
    items.push_back(
        {"Daily", [=] { start(daily_save(today())); }, '2',
         progress.has_finished(today()) ? "Done for today" : "The same board for everyone"});

    int selected = 0;
    Key key = '3';
    for (const Difficulty difficulty : all_difficulties) {
        PuzzleOptions chosen = options;
        chosen.settings.difficulty = difficulty;
        if (!has_suggestion && difficulty == options.settings.difficulty)
            selected = static_cast<int>(items.size());
        const int moves =
            chosen.settings.moves.value_or(default_moves(difficulty, chosen.settings.size));
        const auto deal_it = [&screens, chosen, before] {
            before();
            open_puzzle(screens, chosen, {});
        };
        items.push_back({capitalised(name(difficulty)), deal_it, key++,
                         name(chosen.settings.size) + ", " + counted(moves, "move")});
    }
    const auto custom = [&screens, options, before] {
        before();
        open_custom_puzzle(screens, options);
    };
    items.push_back({"Custom", custom, key, "Your own size and target"});
    screens.open<ChoiceDialog>("Puzzle", "Which puzzle?", items, selected);
}

}  // namespace arcade::puzzle
