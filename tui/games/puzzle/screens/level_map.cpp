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

/// The screen for choosing a level. It has one row of tiles for each chapter.
class LevelMap : public Screen {
public:
    LevelMap(ScreenStack& screens, const Settings& settings, StartPuzzle start)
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
        return "The first seven levels are lessons that teach the rules. You can play the levels "
               "in any order, and every target can be hit exactly. Each level keeps the stars from "
               "your best try.\n\n"
               "  ★★★ Hit the target.\n  ★★  Hit the target with help.\n  ★   Finish under the "
               "target.\n\n"
               "Taking a hint counts as help, and so does undoing a move after the game has ended. "
               "Undoing before the end, or playing the level again, costs no stars.";
    }
    Shortcuts shortcuts() override {
        return {key_hint("←↑↓→", "move"), {key::enter, "play", [this] { play(selected_); }}};
    }

    bool press(Key pressed) override {
        if (const auto step = direction(pressed)) {
            move_by_levels(step->x);
            move_by_chapters(step->y);
        } else if (const auto distance = jump_distance(pressed, level_count)) {
            move_by_levels(*distance);
        } else {
            return false;
        }
        return true;
    }

    View view(const Context& context) override {
        Views rows;
        for (const Chapter& chapter : chapters) {
            Views tiles{
                min_width(context.has_borders ? 10 : 9, left(text(chapter.name, style::strong)))};
            for (int number = chapter.first_level; number <= chapter.last_level; ++number)
                tiles.insert(tiles.end(),
                             {level_tile(context, number), space(context.has_borders ? 2 : 1)});
            rows.insert(rows.end(), {row(tiles), gap(context.has_borders ? 1 : 0)});
        }
        rows.insert(rows.end(), {gap(context.has_borders ? 0 : 1), label(describe_level(selected_)),
                                 text(stars_legend())});
        return flush_left(rows);
    }

private:
    /// Moves the selection by `count` levels, stopping at the first or last level.
    void move_by_levels(int count) { selected_ = std::clamp(selected_ + count, 1, level_count); }

    /// Moves the selection down by `count` rows, staying in the same column if that row is long
    /// enough. Does nothing if there is no such row.
    void move_by_chapters(int count) {
        const auto* current = std::ranges::find_if(
            chapters, [&](const Chapter& chapter) { return chapter.last_level >= selected_; });
        const auto new_index = current - chapters.begin() + count;
        if (new_index < 0 || new_index >= std::ssize(chapters)) return;
        const Chapter& destination = chapters[new_index];
        const int offset = selected_ - current->first_level;
        selected_ = std::min(destination.first_level + offset, destination.last_level);
    }

    void play(int number) {
        close();
        start_({.request = resuming(level_board(number)), .settings = settings_});
    }

    /// Returns a line that gives a level's number, name, size and number of moves.
    static std::string describe_level(int number) {
        const Puzzle puzzle = level(number);
        return fmt::format("Level {}: {} ({}, {})", number, level_name(number),
                           name(puzzle.grid.size), counted(std::ssize(puzzle.operations), "move"));
    }

    /// Returns the clickable tile for one level, which shows its number and its stars.
    View level_tile(const Context& context, int number) {
        const bool selected = number == selected_;
        const std::string name = fmt::format("{:{}}", number, context.has_borders ? 0 : 2);
        const View digits =
            selectable(big_text(context, {name, style::strong}, context.zoom / 2), selected);
        const View stars = text(stars_text(stars_.of(number)));
        const Extent size{context.size({context.has_art ? 7 : 5, 11, 18}), context.size({2, 4, 6})};
        const Shade background = stars_.has_solved(number) ? shade::light_tile : shade::dark_tile;
        const View face = tile(
            context,
            context.has_borders ? min_size(size, column({digits, stars})) : row({digits, stars}),
            selected ? shade::blue : background, highlight_if(selected));
        return clickable(
            face, [this, number] { play(number); }, [this, number] { selected_ = number; });
    }

    const LevelStars stars_;
    Settings settings_;
    StartPuzzle start_;
    int selected_;  ///< The number of the highlighted level, counted from 1.
};

}  // namespace

void open_level_map(ScreenStack& screens, const Settings& settings, const StartPuzzle& start) {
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
    Views pictures;
    for (int number = 1; number <= most_stars; ++number) {
        if (number > 1) pictures.push_back(text(" "));
        const bool is_earned = number <= stars;
        pictures.push_back(sprite(
            context, star, {{'#', is_earned ? shade::amber : shade::light_tile}},
            context.size({1, 1, 2}), is_earned ? text("★", style::warm) : text("·", style::dim)));
    }
    return row(pictures);
}

Spans stars_legend() {
    return {{"★★★", {Tone::warm}}, {" exact   ", style::dim},
            {"★★", {Tone::warm}},  {" exact with help   ", style::dim},
            {"★", {Tone::warm}},   {" under", style::dim}};
}

}  // namespace arcade::puzzle
