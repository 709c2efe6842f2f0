#include "tui/games/puzzle/screens/scene.hpp"

#include <fmt/format.h>

#include "logic/puzzle/reach.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/puzzle/screens/move_list.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Where a sum lies on the gauge. The sum began near one end, and the target is near the other.
struct GaugeScale {
    int width;
    int starting_sum;
    int target;

    int place_of(int sum) const {
        const int goal = starting_sum <= target ? width * 3 / 4 : width / 4;
        const int reach = std::max(std::abs(starting_sum - target) * 5 / 4, 10);
        // Rounded away from the goal, so that only the target itself lands there.
        const int steps = (std::abs(sum - target) * (width * 3 / 4) + reach - 1) / reach;
        return std::clamp(goal + (sum < target ? -steps : steps), 0, width - 1);
    }
};

/// Thick as far as the sum, and red past the target. Dots are what the next move changes.
Spans gauge_cells(GaugeScale scale, int sum, int next_sum) {
    const int goal = scale.place_of(scale.target);
    const int now = scale.place_of(sum);
    const int next = scale.place_of(next_sum);
    Spans cells;
    for (int x = 0; x < scale.width; ++x) {
        Span cell{x <= now ? "━" : "─", {x <= now ? Tone::accent : Tone::dim}};
        if (x > goal) cell.style = {Tone::bad};
        if (x > std::min(now, next) && x <= std::max(now, next)) cell = {"·", style::strong};
        cells.push_back(x == goal ? Span{"┃", style::warm} : cell);
    }
    return cells;
}

Span standing_of(const Position& position) {
    if (position.finished() || position.outcome() == Outcome::over)
        return {words::gap(position.sum(), position.target()), style_of(position.outcome())};
    const int need = position.target() - position.sum();
    return {need == 0 ? "on target" : "need " + std::to_string(need), style::plain};
}

View sum_line(const Context& context, const Scene& scene, const Position& position) {
    constexpr int standing_width = 9;
    const auto cursor = scene.marks.cursor;
    const int next_sum =
        cursor && position.has_preview(*cursor) ? position.sum_after(*cursor) : position.sum();
    const auto gauge = [=, starting_sum = scene.puzzle.grid.sum()](Extent room) {
        constexpr int narrowest = 8;
        if (room.width < narrowest) return View();
        return text(
            gauge_cells({room.width, starting_sum, position.target()}, position.sum(), next_sum));
    };
    // It starts where the cells do, past the row numbers.
    return row({text("   "),
                labelled_number(context.at_zoom(0), "Sum", position.sum(),
                                max_target(position.grid().size), style::strong),
                text(" "), made_to_fit({{0, 1}, {unlimited, 1}}, gauge), text("  "),
                min_width(standing_width, left(text({standing_of(position)}))), text(" ")});
}

/// For the back of the room.
View present_operation(const Context& context, const Position& position) {
    if (context.zoom == 0 || position.finished()) return {};
    return row(
        {text("Now  "), big_text(context, {sign(position.operations().front()), style::warm}, 1)});
}

/// The moves left, and under them the list of moves or the ending. The Finch has what is left.
View side_view(const Context& context, const Scene& scene, const Position& position, Extent room) {
    const int moves = static_cast<int>(scene.puzzle.operations.size());
    const View heading = row({present_operation(context, position),
                              right(labelled_number(context, "Moves left", position.moves_left(),
                                                    moves, style::accent))});
    const int spacing = context.has_borders ? 1 : 0;
    const int rows = room.height - heading.size_range(unlimited).least.height - spacing;
    View main = move_list(context, scene, {room.width, rows});
    int main_rows = moves;
    if (scene.ending) {
        // The list of moves stays, if there is room for both.
        const int ending_rows = scene.ending->size_range(room.width).most.height;
        const bool keeps_list = moves + 1 + ending_rows <= rows;
        main = keeps_list ? column({main, text(""), *scene.ending}) : *scene.ending;
        main_rows = ending_rows + (keeps_list ? moves + 1 : 0);
    }
    const View finch = bird(
        context, {.is_listening = position.current() && !position.finished(), .scale = {1, 1, 2}});
    const bool has_room = main_rows + finch.size_range(unlimited).least.height <= rows;
    return column(
        {heading, fixed_height(spacing, {}), main, gap(unlimited), has_room ? finch : View()});
}

}  // namespace

View scene_view(const Context& context, BoardView& board, const Scene& scene) {
    const Position position(scene.puzzle, scene.played);
    const View target =
        labelled_number(context, "Target", position.target(), position.target(), style::warm);
    const View caption = left(paragraph(scene.caption, 0, Align::left));
    View coaching;
    if (!scene.coaching.empty())
        coaching =
            column({left(paragraph({{scene.coaching, {Tone::accent}}}, 2, Align::left)), text("")});

    // Every size here follows from the window and the puzzle, and none from the moves.
    const auto make = [=, &board](Extent room) {
        const int side_width = context.has_art ? context.size({23, 34, 44}) : 15;
        const int apart = context.size({1, 4, 8});
        const int usual_width = std::min(context.size({76, 114, 170}), room.width);
        const int usual_caption = context.has_art ? 2 : 3;
        // A long caption first takes the empty row above it.
        const int empty_row = context.has_borders ? 1 : 0;
        const int caption_rows =
            std::max(usual_caption, caption.size_range(usual_width).least.height);
        const int rows =
            room.height - coaching.size_range(usual_width).least.height -
            std::max(usual_caption, caption_rows - (context.zoom == 0 ? empty_row : 0));
        const int around_board =
            target.size_range(unlimited).least.height + 1 + context.size({0, 1, 2});
        const View grid = board.view(context, position, scene.marks,
                                     {room.width - apart - side_width, rows - around_board});

        const Extent grid_size = grid.size_range(unlimited).least;
        const int least_rows = grid_size.height + around_board;
        const int field_rows = std::min(std::max(least_rows + 2, context.size({17, 28, 42})),
                                        std::max(rows - empty_row, least_rows));
        const int field_width = std::max(grid_size.width, usual_width - apart - side_width);
        const View sum = max_width(std::max(grid_size.width, context.size({44, 64, 90})),
                                   sum_line(context, scene, position));
        const View field = column({target, gap(unlimited), grid, gap(unlimited), sum});
        const View side = side_view(context, scene, position, {side_width, field_rows});
        const View both =
            row({min_width(field_width, field), min_width(apart, {}), min_width(side_width, side)});
        const int rows_below =
            std::max(caption_rows, usual_caption + std::min(rows - field_rows, empty_row));
        const View below = column({gap(unlimited), fixed_height(caption_rows, top(caption))});
        return min_width(
            field_width + apart + side_width,
            column({coaching, fixed_height(field_rows, both), fixed_height(rows_below, below)}));
    };
    return made_to_fit({{0, 4}, {unlimited, unlimited}}, make);
}

Style style_of(Outcome outcome) {
    switch (outcome) {
        case Outcome::exact: return style::good;
        case Outcome::under: return style::warm;
        case Outcome::over: break;
    }
    return style::bad;
}

Spans explain_pick(const Position& position, Cell cell) {
    if (!position.can_pick(cell)) return {{words::explain(position, BadPick{cell}), style::dim}};
    if (!position.current())
        return {{name(cell) + ": start here? End with the sum on the target."}};
    const int need = position.target() - position.sum_after(cell);
    std::string prospect = fmt::format("You would still need {}.", need);
    if (need == 0) prospect = "You would be on the target.";
    if (need < 0) prospect = fmt::format("You would be {} over.", -need);
    return {{words::calculation(position, cell, sign(position.operations().front())) + ", so "},
            {name(*position.current()), style::warm},
            {position.sum_after(cell) == position.sum() ? " stays " : " becomes "},
            {std::to_string(position.preview(cell)), style::accent},
            {". " + prospect}};
}

Spans explain_reach(const Position& position, Cell cell) {
    if (!position.can_pick(cell)) return {};
    const std::string reach = words::reach_after_pick(position, cell);
    if (!is_dead_end(position, cell)) return {{reach, style::dim}};
    return {{"! Out of reach. ", style::bad}, {reach}};
}

}  // namespace arcade::puzzle
