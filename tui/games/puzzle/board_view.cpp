#include "tui/games/puzzle/board_view.hpp"

#include "tui/curses/widgets/scroller.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Room for the row numbers and the column letters.
constexpr Point margin{3, 1};

struct Layout {
    Point pitch;  ///< From one cell to the next.
    bool ruled;

    Extent extent(Size size) const {
        return {margin.x + size.columns * pitch.x + 1, margin.y + size.rows * pitch.y + ruled};
    }
    Size fitting(Size size, Extent room) const {
        return {std::min(size.rows, (room.height - margin.y - ruled) / pitch.y),
                std::min(size.columns, (room.width - margin.x - 1) / pitch.x)};
    }
    /// The inside of a cell, counted from the first in view.
    Rect inside(int row, int column) const {
        return {margin.x + column * pitch.x + ruled, margin.y + row * pitch.y + ruled,
                pitch.x - ruled, pitch.y - ruled};
    }
};

Layout layout_for(Size size, Extent room) {
    constexpr std::array<Layout, 6> roomiest_first{{{{10, 4}, true},
                                                    {{8, 2}, true},
                                                    {{6, 2}, true},
                                                    {{7, 1}, false},
                                                    {{6, 1}, false},
                                                    {{5, 1}, false}}};
    for (const Layout& layout : roomiest_first) {
        if (layout.fitting(size, room) == size) return layout;
    }
    return roomiest_first.back();
}

void draw_rules(const Canvas& canvas, const Layout& layout, Size size) {
    const auto line = [&](int y, const char* first, const char* fill, const char* joint,
                          const char* last) {
        const std::string cell = repeat(fill, layout.pitch.x - 1);
        canvas.write({margin.x, margin.y + y},
                     first + repeat(cell + joint, size.columns - 1) + cell + last, style::dim);
    };
    const int bottom = size.rows * layout.pitch.y;
    line(0, "┌", "─", "┬", "┐");
    for (int y = 1; y < bottom; ++y) {
        if (y % layout.pitch.y == 0) {
            line(y, "├", "─", "┼", "┤");
        } else {
            line(y, "│", " ", "│", "│");
        }
    }
    line(bottom, "└", "─", "┴", "┘");
}

/// Five columns, with the digit always in the second so that digits line up.
Spans cell_spans(const Position& position, Cell cell, bool hinted) {
    const std::string digit = std::to_string(position.grid()[cell]);
    if (cell == position.current()) return {{"«" + digit + "»  ", style::warm}};
    const bool can_pick = position.can_pick(cell) || position.finished();
    const Style style = can_pick ? style::strong : style::plain;
    const std::string preview =
        position.has_preview(cell) ? '(' + std::to_string(position.preview(cell)) + ')' : "   ";
    if (hinted) return {{"►" + digit + preview, style::good}};
    return {{' ' + digit, style}, {preview, {Tone::accent}}};
}

/// As near the middle as leaves room for a preview.
int digit_column(int cell_width) {
    return std::clamp(cell_width - 5, 1, cell_width / 2);
}

void draw_cell(const Canvas& canvas, const Position& position, Cell cell,
               const BoardView::Marks& marks) {
    Spans spans = cell_spans(position, cell, cell == marks.hint);
    if (cell == marks.cursor) {
        const Style lit{.reverse = true};
        canvas.fill(lit);
        for (Span& span : spans) span.style = lit;
    }
    canvas.write({digit_column(canvas.width()) - 1, canvas.height() / 2}, spans);
    if (marks.on_click) canvas.on_click([cell, on_click = marks.on_click] { on_click(cell); });
}

}  // namespace

View BoardView::view(const Position& position, const Marks& marks, Extent room) {
    const Layout layout = layout_for(position.grid().size, room);
    const Extent size = layout.extent(layout.fitting(position.grid().size, room));
    return {Need{size, size},
            [this, position, marks](const Canvas& canvas) { draw(canvas, position, marks); }};
}

void BoardView::draw(const Canvas& canvas, const Position& position, const Marks& marks) {
    const Size size = position.grid().size;
    const Layout layout = layout_for(size, canvas.size());
    const Size shown = layout.fitting(size, canvas.size());
    const Cell wanted = marks.cursor.value_or(position.current().value_or(Cell{}));
    first_ = {scroll_to(wanted.row, first_.row, shown.rows, size.rows),
              scroll_to(wanted.column, first_.column, shown.columns, size.columns)};

    if (layout.ruled) draw_rules(canvas, layout, shown);
    for (int column = 0; column < shown.columns; ++column) {
        const Rect cell = layout.inside(0, column);
        canvas.write({cell.x + digit_column(cell.width), 0},
                     name(Cell{0, first_.column + column}).substr(0, 1), style::dim);
    }
    for (int row = 0; row < shown.rows; ++row) {
        const Rect cell = layout.inside(row, 0);
        const View number = right(text(std::to_string(first_.row + row + 1), style::dim));
        number.draw(canvas.part({0, cell.y + cell.height / 2, margin.x - 1, 1}));
        for (int column = 0; column < shown.columns; ++column) {
            draw_cell(canvas.part(layout.inside(row, column)), position,
                      {first_.row + row, first_.column + column}, marks);
        }
    }

    const Extent end = layout.extent(shown);
    const auto arrow = [&](bool more, Point at, const char* symbol, Cell toward) {
        if (!more) return;
        canvas.write(at, symbol, style::accent);
        if (marks.on_scroll)
            canvas.part({at.x, at.y, 1, 1}).on_click([toward, go = marks.on_scroll] {
                go(toward);
            });
    };
    const Cell last{first_.row + shown.rows - 1, first_.column + shown.columns - 1};
    arrow(first_.column > 0, {margin.x - 1, 0}, "◄",
          {wanted.row, std::max(first_.column - shown.columns, 0)});
    arrow(first_.row > 0, {margin.x - 1, margin.y}, "▲",
          {std::max(first_.row - shown.rows, 0), wanted.column});
    arrow(last.column + 1 < size.columns, {end.width - 1, 0}, "►",
          {wanted.row, std::min(last.column + shown.columns, size.columns - 1)});
    arrow(last.row + 1 < size.rows, {margin.x - 1, end.height - 1}, "▼",
          {std::min(last.row + shown.rows, size.rows - 1), wanted.column});
}

}  // namespace arcade::puzzle
