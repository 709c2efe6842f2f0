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

/// Maps sums to columns of the gauge, which is the bar below the board that shows how close the sum
/// is to the target. The starting sum lies near one end, and the target near the other.
struct GaugeScale {
    int width;  ///< The length of the gauge, in columns.
    int starting_sum;
    int target;

    /// Returns the column at which `sum` lies. A sum that is off the scale lies at the nearer end.
    int column_of(int sum) const {
        const int three_quarters = width * 3 / 4;
        const int target_column = starting_sum <= target ? three_quarters : width / 4;
        // Three quarters of the gauge cover this range of sums.
        const int sum_range = std::max(std::abs(starting_sum - target) * 5 / 4, 10);
        // The distance is rounded up, so that only the target itself lands on the target's column.
        const int distance = (std::abs(sum - target) * three_quarters + sum_range - 1) / sum_range;
        return std::clamp(target_column + (sum < target ? -distance : distance), 0, width - 1);
    }
};

/// Returns the characters of the gauge. The bar is thick up to `sum`, and red beyond the target.
/// Dots cover the stretch between `sum` and `next_sum`, which the move under the cursor would give.
Spans gauge_cells(GaugeScale scale, int sum, int next_sum) {
    const int target_x = scale.column_of(scale.target);
    const int sum_x = scale.column_of(sum);
    const int next_x = scale.column_of(next_sum);
    Spans cells;
    for (int x = 0; x < scale.width; ++x) {
        const bool is_filled = x <= sum_x;
        const bool would_change = x > std::min(sum_x, next_x) && x <= std::max(sum_x, next_x);
        Span cell{is_filled ? "━" : "─", {is_filled ? Tone::accent : Tone::dim}};
        if (x > target_x) cell.style = {Tone::bad};
        if (would_change) cell = {"·", style::strong};
        if (x == target_x) cell = {"┃", style::warm};
        cells.push_back(cell);
    }
    return cells;
}

/// Returns the words to the right of the gauge, such as "need 9", "on target" or "3 over".
Span gap_label(const Position& position) {
    if (position.finished() || position.outcome() == Outcome::over)
        return {words::gap_to_target(position.sum(), position.target()),
                style_of(position.outcome())};
    const int shortfall = position.target() - position.sum();
    return {shortfall == 0 ? "on target" : "need " + std::to_string(shortfall), style::plain};
}

/// Returns the line below the board: the sum, the gauge, and the distance to the target.
View sum_line(const Context& context, const Scene& scene, const Position& position) {
    constexpr int gap_label_width = 9;
    const auto cursor = scene.overlay.cursor;
    const int next_sum =
        cursor && position.has_preview(*cursor) ? position.sum_after(*cursor) : position.sum();
    const auto gauge = [=, starting_sum = scene.puzzle.grid.sum()](Extent room) {
        constexpr int min_gauge_width = 8;
        if (room.width < min_gauge_width) return View();
        const GaugeScale gauge_scale{
            .width = room.width, .starting_sum = starting_sum, .target = position.target()};
        return text(gauge_cells(gauge_scale, position.sum(), next_sum));
    };
    // The line is indented past the row numbers, so that it starts where the board's cells do.
    return row({text("   "),
                labelled_number(context.at_zoom(0), "Sum", position.sum(),
                                max_target(position.grid().size), style::strong),
                text(" "), made_to_fit({{0, 1}, {unlimited, 1}}, gauge), text("  "),
                min_width(gap_label_width, left(text({gap_label(position)}))), text(" ")});
}

/// Returns the current operation's sign, drawn large enough for a class to read from the back of
/// the room. Returns an empty view at the smallest zoom, or once the game has ended.
View big_current_operation(const Context& context, const Position& position) {
    if (context.zoom == 0 || position.finished()) return {};
    return row(
        {text("Now  "),
         big_text(context, {operation_sign(position.operations().front()), style::warm}, 1)});
}

/// Returns the panel to the right of the board. It has the number of moves left, and below that the
/// list of moves or the ending card. The Finch is drawn at the bottom if there is room.
View side_view(const Context& context, const Scene& scene, const Position& position, Extent room) {
    const int moves = static_cast<int>(scene.puzzle.operations.size());
    const View heading = row({big_current_operation(context, position),
                              right(labelled_number(context, "Moves left", position.moves_left(),
                                                    moves, style::accent))});
    const int spacing = context.has_borders ? 1 : 0;
    const int rows = room.height - heading.size_range(unlimited).least.height - spacing;
    View body = move_list(context, scene, {room.width, rows});
    int body_rows = moves;
    if (scene.ending_card) {
        // The list of moves stays, if there is room for both.
        const int ending_rows = scene.ending_card->size_range(room.width).most.height;
        const bool keeps_list = moves + 1 + ending_rows <= rows;
        body = keeps_list ? column({body, text(""), *scene.ending_card}) : *scene.ending_card;
        body_rows = ending_rows + (keeps_list ? moves + 1 : 0);
    }
    const View finch = bird(
        context, {.is_listening = position.current() && !position.finished(), .scale = {1, 1, 2}});
    const bool has_room_for_finch = body_rows + finch.size_range(unlimited).least.height <= rows;
    return column({heading, fixed_height(spacing, {}), body, gap(unlimited),
                   has_room_for_finch ? finch : View()});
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

    // The sizes depend on the window and the puzzle, but not on the moves that have been played, so
    // the layout stays still during a game.
    const auto lay_out = [=, &board](Extent room) {
        const int side_width = context.has_art ? context.size({23, 34, 44}) : 15;
        const int gap_width = context.size({1, 4, 8});
        const int preferred_width = std::min(context.size({76, 114, 170}), room.width);
        const int min_caption_rows = context.has_art ? 2 : 3;
        const int empty_row = context.has_borders ? 1 : 0;
        const int caption_rows =
            std::max(min_caption_rows, caption.size_range(preferred_width).least.height);
        // At the smallest zoom, a long caption uses the empty row above it before it takes any rows
        // from the board.
        const int borrowed_rows = context.zoom == 0 ? empty_row : 0;
        const int rows_for_caption = std::max(min_caption_rows, caption_rows - borrowed_rows);
        const int rows =
            room.height - coaching.size_range(preferred_width).least.height - rows_for_caption;

        // The board area holds the target, the grid and the sum line.
        const int rows_around_board =
            target.size_range(unlimited).least.height + 1 + context.size({0, 1, 2});
        const View grid =
            board.view(context, position, scene.overlay,
                       {room.width - gap_width - side_width, rows - rows_around_board});

        const Extent grid_size = grid.size_range(unlimited).least;
        const int min_board_area_rows = grid_size.height + rows_around_board;
        const int preferred_rows = std::max(min_board_area_rows + 2, context.size({17, 28, 42}));
        const int available_rows = std::max(rows - empty_row, min_board_area_rows);
        const int board_area_rows = std::min(preferred_rows, available_rows);
        const int board_area_width =
            std::max(grid_size.width, preferred_width - gap_width - side_width);
        const View sum = max_width(std::max(grid_size.width, context.size({44, 64, 90})),
                                   sum_line(context, scene, position));
        const View board_area = column({target, gap(unlimited), grid, gap(unlimited), sum});
        const View side = side_view(context, scene, position, {side_width, board_area_rows});
        const View board_and_side = row({min_width(board_area_width, board_area),
                                         min_width(gap_width, {}), min_width(side_width, side)});
        const int rows_below =
            std::max(caption_rows, min_caption_rows + std::min(rows - board_area_rows, empty_row));
        const View below = column({gap(unlimited), fixed_height(caption_rows, top(caption))});
        return min_width(board_area_width + gap_width + side_width,
                         column({coaching, fixed_height(board_area_rows, board_and_side),
                                 fixed_height(rows_below, below)}));
    };
    return made_to_fit({{0, 4}, {unlimited, unlimited}}, lay_out);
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
    const int shortfall = position.target() - position.sum_after(cell);
    std::string remaining = fmt::format("You would still need {}.", shortfall);
    if (shortfall == 0) remaining = "You would be on the target.";
    if (shortfall < 0) remaining = fmt::format("You would be {} over.", -shortfall);
    return {{words::calculation(position, cell, operation_sign(position.operations().front())) +
             ", so "},
            {name(*position.current()), style::warm},
            {position.sum_after(cell) == position.sum() ? " stays " : " becomes "},
            {std::to_string(position.preview(cell)), style::accent},
            {". " + remaining}};
}

Spans explain_reach(const Position& position, Cell cell) {
    if (!position.can_pick(cell)) return {};
    const std::string reach = words::describe_reach(position, cell);
    if (!is_dead_end(position, cell)) return {{reach, style::dim}};
    return {{"! Out of reach. ", style::bad}, {reach}};
}

}  // namespace arcade::puzzle
