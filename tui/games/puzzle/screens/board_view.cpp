#include "tui/games/puzzle/screens/board_view.hpp"

#include "tui/curses/widgets/scroller.hpp"
#include "tui/games/puzzle/screens/cell_view.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Room for the row numbers and the column letters.
constexpr Point margin{3, 1};

/// With a column on the right for an arrow, which any lines share.
Extent extent_of(const GridLayout& layout, Size size) {
    return {margin.x + size.columns * layout.pitch.x + 1,
            margin.y + size.rows * layout.pitch.y + layout.inset.y};
}

Size part_that_fits(const GridLayout& layout, Size size, Extent room) {
    return {std::clamp((room.height - margin.y - layout.inset.y) / layout.pitch.y, 1, size.rows),
            std::clamp((room.width - margin.x - 1) / layout.pitch.x, 1, size.columns)};
}

GridLayout roomiest_layout(const Context& context, const Position& position, Extent room) {
    const std::vector<GridLayout> layouts = grid_layouts(context);
    for (const GridLayout& layout : layouts) {
        if (room.can_contain(extent_of(layout, position.grid().size))) return layout;
    }
    return layouts.back();
}

void draw_headings(const Canvas& canvas, const GridLayout& layout, const Position& position,
                   const CellsInView& view) {
    const std::optional<Cell> a = position.finished() ? std::nullopt : position.current();
    for (int x = 0; x < view.size.columns; ++x) {
        const Rect cell = layout.cell_area(0, x);
        const int column = view.first.column + x;
        canvas.write({margin.x + cell.x + (cell.width - 1) / 2, 0},
                     name(Cell{0, column}).substr(0, 1),
                     a && a->column == column ? style::warm : style::dim);
    }
    for (int y = 0; y < view.size.rows; ++y) {
        const Rect cell = layout.cell_area(y, 0);
        const int row = view.first.row + y;
        const View number =
            right(text(std::to_string(row + 1), a && a->row == row ? style::warm : style::dim));
        number.draw(canvas.part({0, margin.y + cell.y + (cell.height - 1) / 2, margin.x - 1, 1}));
    }
}

void take_clicks(const Canvas& cells, const GridLayout& layout, const CellsInView& view,
                 const BoardView::Marks& marks) {
    if (!marks.on_click) return;
    for (int y = 0; y < view.size.rows; ++y) {
        for (int x = 0; x < view.size.columns; ++x) {
            const Cell cell{view.first.row + y, view.first.column + x};
            Rect area = layout.cell_area(y, x);
            if (layout.inset.x == 0) area.height = layout.pitch.y;  // Tiles leave no gaps.
            cells.part(area).on_click([cell, click = marks.on_click] { click(cell); },
                                      [cell, point = marks.on_point] { point(cell); });
        }
    }
}

/// Each moves the view on by as much as it shows.
void draw_scroll_arrows(const Canvas& canvas, Size size, Cell first, Size shown, Cell wanted,
                        const std::function<void(Cell)>& go) {
    const auto arrow = [&](bool there_is_more, Point at, const char* symbol, Cell toward) {
        if (!there_is_more) return;
        canvas.write(at, symbol, style::accent);
        if (go) canvas.part({at.x, at.y, 1, 1}).on_click([toward, go] { go(toward); });
    };
    const Cell last{first.row + shown.rows - 1, first.column + shown.columns - 1};
    const int edge = margin.x - 1;
    arrow(first.column > 0, {edge, 0}, "◄",
          {wanted.row, std::max(first.column - shown.columns, 0)});
    arrow(first.row > 0, {edge, margin.y}, "▲",
          {std::max(first.row - shown.rows, 0), wanted.column});
    arrow(last.column + 1 < size.columns, {canvas.width() - 1, 0}, "►",
          {wanted.row, std::min(last.column + shown.columns, size.columns - 1)});
    arrow(last.row + 1 < size.rows, {edge, canvas.height() - 1}, "▼",
          {std::min(last.row + shown.rows, size.rows - 1), wanted.column});
}

}  // namespace

View BoardView::view(const Context& context, const Position& position, const Marks& marks,
                     Extent room) {
    const Size size = position.grid().size;
    const GridLayout layout = roomiest_layout(context, position, room);
    const Size shown = part_that_fits(layout, size, room);
    const Cell wanted =
        marks.cursor.value_or(marks.focus.value_or(position.current().value_or(Cell{})));
    const Cell first{
        first_visible_index(wanted.row, first_.row, shown.rows, size.rows),
        first_visible_index(wanted.column, first_.column, shown.columns, size.columns)};

    const auto draw = [=, this](const Canvas& canvas) {
        canvas.when_shown([this, first, shown] {
            first_ = first;
            rows_in_view_ = shown.rows;
        });
        canvas.mark_hidden(size.cells() - shown.cells());
        const CellsInView in_view{first, shown, marks.cursor, marks.hint, marks.shows_reach};
        const Canvas cells = canvas.part({margin.x, margin.y, unlimited, unlimited});
        draw_headings(canvas, layout, position, in_view);
        draw_cells(cells, context, layout, position, in_view);
        take_clicks(cells, layout, in_view, marks);
        draw_scroll_arrows(canvas, size, first, shown, wanted, marks.on_point);
    };
    return {SizeRange{extent_of(layout, shown), extent_of(layout, shown)}, draw};
}

std::optional<Cell> BoardView::jump_from(Cell cell, Key pressed, Size size) const {
    const auto by = jump_distance(pressed, rows_in_view_);
    if (!by) return {};
    if (pressed == key::home || pressed == key::end)
        return Cell{cell.row, std::clamp(cell.column + *by, 0, size.columns - 1)};
    return Cell{std::clamp(cell.row + *by, 0, size.rows - 1), cell.column};
}

}  // namespace arcade::puzzle
