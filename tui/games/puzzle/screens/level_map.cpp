#include "tui/games/puzzle/screens/level_map.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/games/puzzle/lessons.hpp"
#include "tui/games/puzzle/screens/screens.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

class LevelMap : public Screen {
public:
    LevelMap(ScreenStack& screens, const Settings& settings, Start start)
        : Screen(screens),
          stars_(PuzzleProgress(screens.session().ledger()).stars()),
          settings_(settings),
          start_(std::move(start)),
          selected_(stars_.next_level()) {}

    std::string title() const override { return "Levels"; }
    std::string subtitle() const override {
        return fmt::format("{} of {} stars", stars_.total(), most_stars * level_count);
    }
    std::string help() const override {
        return "The first levels are lessons, and each chapter is harder than the one above. You "
               "may play them in any order, and every one can be ended exact. Your best try "
               "counts.\n\n"
               "  ★★★ for exact\n  ★★ for exact with help\n  ★ for under the target\n\n"
               "Help is a hint, or going back into a game that has ended. Taking moves back before "
               "the end is free, and so is playing a level afresh.";
    }
    Shortcuts shortcuts() override {
        return {key_hint("←↑↓→", "move"), {key::enter, "play", [this] { play(selected_); }}};
    }

    bool press(Key pressed) override {
        const auto step = direction(pressed);
        if (const auto by = step ? step->x : jump_distance(pressed, level_count)) {
            selected_ = std::clamp(selected_ + *by, 1, level_count);
            if (step) move_by_chapters(step->y);
            return true;
        }
        return false;
    }

    View view(const Context& context) override {
        Views rows;
        for (const Chapter& chapter : chapters) {
            Views tiles{
                min_width(context.has_borders ? 10 : 9, left(text(chapter.name, style::strong)))};
            for (int number = chapter.first; number <= chapter.last; ++number)
                tiles.insert(tiles.end(),
                             {level_tile(context, number), space(context.has_borders ? 2 : 1)});
            rows.insert(rows.end(), {row(tiles), gap(context.has_borders ? 1 : 0)});
        }
        rows.insert(rows.end(),
                    {gap(context.has_borders ? 0 : 1), label(about(selected_)), text(star_rule())});
        return flush_left(rows);
    }

private:
    void move_by_chapters(int by) {
        const auto* chapter = std::ranges::find_if(
            chapters, [&](const Chapter& one) { return one.last >= selected_; });
        const auto next = chapter - chapters.begin() + by;
        if (next < 0 || next >= std::ssize(chapters)) return;
        selected_ =
            std::min(chapters[next].first + selected_ - chapter->first, chapters[next].last);
    }

    void play(int number) {
        close();
        start_({resuming(level_board(number)), settings_});
    }

    static std::string about(int number) {
        const Puzzle puzzle = level(number);
        const std::string lesson =
            lesson_name(number).empty() ? "" : ". Lesson: " + lesson_name(number);
        return fmt::format("Level {}: {}, {}{}", number, name(puzzle.grid.size),
                           counted(std::ssize(puzzle.operations), "move"), lesson);
    }

    View level_tile(const Context& context, int number) {
        const bool selected = number == selected_;
        const std::string name = fmt::format("{:{}}", number, context.has_borders ? 0 : 2);
        const View digits =
            selectable(big_text(context, {name, style::strong}, context.zoom / 2), selected);
        const View stars = text(stars_text(stars_.of(number)));
        const Extent size{context.size({context.has_art ? 7 : 5, 11, 18}), context.size({2, 4, 6})};
        const Shade usual = stars_.has_solved(number) ? shade::light_tile : shade::dark_tile;
        const View face = tile(
            context,
            context.has_borders ? min_size(size, column({digits, stars})) : row({digits, stars}),
            selected ? shade::blue : usual, highlight_if(selected));
        return clickable(
            face, [this, number] { play(number); }, [this, number] { selected_ = number; });
    }

    const LevelStars stars_;
    Settings settings_;
    Start start_;
    int selected_;
};

}  // namespace

void open_level_map(ScreenStack& screens, const Settings& settings, const Start& start) {
    screens.open<LevelMap>(settings, start);
}

Spans stars_text(int stars) {
    return {{repeat("★", stars), {Tone::warm}}, {repeat("·", most_stars - stars), style::dim}};
}

View stars_picture(const Context& context, int stars) {
    // clang-format off
    const Bitmap star{"...#...",
                      "...#...",
                      "#######",
                      ".#####.",
                      "..###..",
                      ".##.##.",
                      ".#...#."};
    // clang-format on
    Views all;
    for (int number = 1; number <= most_stars; ++number) {
        if (number > 1) all.push_back(text(" "));
        const bool is_won = number <= stars;
        all.push_back(sprite(context, star, {{'#', is_won ? shade::amber : shade::light_tile}},
                             context.size({1, 1, 2}),
                             is_won ? text("★", style::warm) : text("·", style::dim)));
    }
    return row(all);
}

Spans star_rule() {
    return {{"★★★", {Tone::warm}}, {" exact   ", style::dim},
            {"★★", {Tone::warm}},  {" exact with help   ", style::dim},
            {"★", {Tone::warm}},   {" under", style::dim}};
}

}  // namespace arcade::puzzle
