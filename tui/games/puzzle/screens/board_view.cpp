#include "tui/games/puzzle/screens/board_view.hpp"

#include "tui/curses/widgets/scroller.hpp"
#include "tui/games/puzzle/screens/cell_view.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The width reserved for the row numbers, and the height reserved for the column letters.
constexpr Point heading_margin{3, 1};

/// Returns the screen space needed for a grid of this size and its headings. It includes one extra
/// column on the right, which the scroll arrow shares with the grid's border, if it has one.
Extent grid_extent(const GridLayout& layout, Size size) {
    return {heading_margin.x + size.columns * layout.pitch.x + 1,
            heading_margin.y + size.rows * layout.pitch.y + layout.inset.y};
}

/// Returns how many of the rows and columns of a grid fit in `room`. It is at least one of each.
Size part_that_fits(const GridLayout& layout, Size size, Extent room) {
    return {std::clamp((room.height - heading_margin.y - layout.inset.y) / layout.pitch.y, 1,
                       size.rows),
            std::clamp((room.width - heading_margin.x - 1) / layout.pitch.x, 1, size.columns)};
}

/// Returns the layout with the largest cells in which the whole grid fits in `room`. If the grid
/// fits in none, returns the smallest layout.
GridLayout largest_layout_that_fits(const Context& context, const Position& position, Extent room) {
    const std::vector<GridLayout> layouts = grid_layouts(context);
    for (const GridLayout& layout : layouts) {
        if (room.can_contain(grid_extent(layout, position.grid().size))) return layout;
    }
    return layouts.back();
}

/// Draws the column letters and the row numbers, and highlights those of the current cell (A).
void draw_headings(const Canvas& canvas, const GridLayout& layout, const Position& position,
                   const VisibleCells& visible) {
    const std::optional<Cell> a = position.finished() ? std::nullopt : position.current();
    for (int x = 0; x < visible.size.columns; ++x) {
        const Rect cell = layout.cell_area(0, x);
        const int column = visible.top_left.column + x;
        canvas.write({heading_margin.x + cell.x + digit_position(layout).x, 0},
                     name(Cell{0, column}).substr(0, 1),
                     a && a->column == column ? style::warm : style::dim);
    }
    for (int y = 0; y < visible.size.rows; ++y) {
        const Rect cell = layout.cell_area(y, 0);
        const int row = visible.top_left.row + y;
        const View number =
            right(text(std::to_string(row + 1), a && a->row == row ? style::warm : style::dim));
        number.draw(canvas.part(
            {0, heading_margin.y + cell.y + digit_position(layout).y, heading_margin.x - 1, 1}));
    }
}

/// Makes each visible cell call the overlay's callbacks when it is clicked or hovered over.
void handle_mouse_on_cells(const Canvas& cells, const GridLayout& layout,
                           const VisibleCells& visible, const BoardView::Overlay& overlay) {
    if (!overlay.on_click) return;
    for (int y = 0; y < visible.size.rows; ++y) {
        for (int x = 0; x < visible.size.columns; ++x) {
            const Cell cell{visible.top_left.row + y, visible.top_left.column + x};
            Rect area = layout.cell_area(y, x);
            if (layout.inset.x == 0) area.height = layout.pitch.y;  // Tiles leave no gaps.
            cells.part(area).on_click([cell, click = overlay.on_click] { click(cell); },
                                      [cell, hover = overlay.on_move_cursor] { hover(cell); });
        }
    }
}

/// Draws an arrow on each side of the grid where cells are scrolled out of sight. A click on an
/// arrow calls `move_cursor` with a cell that is one screenful further in that direction, and in
/// line with `anchor`.
void draw_scroll_arrows(const Canvas& canvas, Size size, const VisibleCells& visible, Cell anchor,
                        const std::function<void(Cell)>& move_cursor) {
    const auto draw_arrow = [&](const char* arrow, Point point, Cell destination) {
        canvas.write(point, arrow, style::accent);
        if (!move_cursor) return;
        canvas.part({point.x, point.y, 1, 1}).on_click([destination, move_cursor] {
            move_cursor(destination);
        });
    };
    const Cell first = visible.top_left;
    const Cell last{first.row + visible.size.rows - 1, first.column + visible.size.columns - 1};
    const int left_edge = heading_margin.x - 1;
    if (first.column > 0) {
        const int new_column = std::max(first.column - visible.size.columns, 0);
        draw_arrow("◄", {left_edge, 0}, {anchor.row, new_column});
    }
    if (first.row > 0) {
        const int new_row = std::max(first.row - visible.size.rows, 0);
        draw_arrow("▲", {left_edge, heading_margin.y}, {new_row, anchor.column});
    }
    if (last.column + 1 < size.columns) {
        const int new_column = std::min(last.column + visible.size.columns, size.columns - 1);
        draw_arrow("►", {canvas.width() - 1, 0}, {anchor.row, new_column});
    }
    if (last.row + 1 < size.rows) {
        const int new_row = std::min(last.row + visible.size.rows, size.rows - 1);
        draw_arrow("▼", {left_edge, canvas.height() - 1}, {new_row, anchor.column});
    }
}

/// Returns the cell that scrolling must keep visible.
Cell cell_to_keep_visible(const Position& position, const BoardView::Overlay& overlay) {
    if (overlay.cursor) return *overlay.cursor;
    if (overlay.scroll_target) return *overlay.scroll_target;
    return position.current().value_or(Cell{});
}

}  // namespace

View BoardView::view(const Context& context, const Position& position, const Overlay& overlay,
                     Extent room) {
    const Size size = position.grid().size;
    const GridLayout layout = largest_layout_that_fits(context, position, room);
    const Size visible_size = part_that_fits(layout, size, room);
    const Cell anchor = cell_to_keep_visible(position, overlay);
    const Cell first{
        first_visible_index(anchor.row, top_left_.row, visible_size.rows, size.rows),
        first_visible_index(anchor.column, top_left_.column, visible_size.columns, size.columns)};

    const auto draw = [=, this](const Canvas& canvas) {
        // Drawing must not change state, so the scroll position is stored only if this frame is
        // the one that reaches the screen.
        canvas.when_shown([this, first, visible_size] {
            top_left_ = first;
            visible_rows_ = visible_size.rows;
        });
        canvas.mark_hidden(size.cells() - visible_size.cells());
        const VisibleCells visible{.top_left = first,
                                   .size = visible_size,
                                   .cursor = overlay.cursor,
                                   .hint = overlay.hint,
                                   .shows_dead_ends = overlay.shows_dead_ends,
                                   .route = overlay.route};
        const Canvas cells =
            canvas.part({heading_margin.x, heading_margin.y, unlimited, unlimited});
        draw_headings(canvas, layout, position, visible);
        draw_cells(cells, context, layout, position, visible);
        handle_mouse_on_cells(cells, layout, visible, overlay);
        draw_scroll_arrows(canvas, size, visible, anchor, overlay.on_move_cursor);
    };
    const Extent extent = grid_extent(layout, visible_size);
    return {SizeRange{extent, extent}, draw};
}

int BoardView::min_width_for(const Context& context, Size size) {
    return grid_extent(grid_layouts(context).back(), size).width;
}

std::optional<Cell> BoardView::jump_from(Cell cell, Key pressed, Size size) const {
    const auto distance = jump_distance(pressed, visible_rows_);
    if (!distance) return std::nullopt;
    if (pressed == key::home || pressed == key::end)
        return Cell{cell.row, std::clamp(cell.column + *distance, 0, size.columns - 1)};
    return Cell{std::clamp(cell.row + *distance, 0, size.rows - 1), cell.column};
}

Cell step_down_columns(Cell cell, int steps, Size size) {
    const int index = cell.column * size.rows + cell.row;
    const int next = (index + steps + size.cells()) % size.cells();
    return {.row = next % size.rows, .column = next / size.rows};
}

}  // namespace arcade::puzzle
