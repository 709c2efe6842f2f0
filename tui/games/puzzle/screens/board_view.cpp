#include "tui/games/puzzle/screens/board_view.hpp"

#include <fmt/format.h>

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/scroller.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Room for the row numbers and the column letters.
constexpr Point margin{3, 1};

struct Layout {
    Point pitch;  ///< From one cell to the next.
    int rule;     ///< 1 if there are lines between the cells, and 0 if not.
    int scale;    ///< Of the digits. 0 is ordinary text.

    Extent extent(Size size) const {
        return {margin.x + size.columns * pitch.x + 1, margin.y + size.rows * pitch.y + rule};
    }
    Size fitting(Size size, Extent room) const {
        return {std::clamp((room.height - margin.y - rule) / pitch.y, 1, size.rows),
                std::clamp((room.width - margin.x - 1) / pitch.x, 1, size.columns)};
    }
    /// The inside of a cell, counted from the first in view.
    Rect inside(int row, int column) const {
        return {margin.x + column * pitch.x + rule, margin.y + row * pitch.y + rule, pitch.x - rule,
                pitch.y - rule};
    }
    /// Where a cell's digit starts: as near the middle as leaves room for a preview.
    int digit_column() const {
        const int width = pitch.x - rule;
        return scale > 0 ? scale : std::clamp(width - 6, 1, width / 2);
    }
};

Layout layout_for(const Context& context, const Position& position, Extent room) {
    constexpr std::array<Layout, 10> roomiest_first{{{{30, 13}, 1, 4},
                                                     {{24, 10}, 1, 3},
                                                     {{18, 7}, 1, 2},
                                                     {{12, 4}, 1, 1},
                                                     {{10, 4}, 1, 0},
                                                     {{8, 2}, 1, 0},
                                                     {{8, 1}, 0, 0},
                                                     {{7, 1}, 0, 0},
                                                     {{6, 1}, 0, 0},
                                                     {{3, 1}, 0, 0}}};
    const Size size = position.grid().size;
    Layout tightest = roomiest_first.front();
    for (const Layout& layout : roomiest_first) {
        const bool can_draw =
            layout.scale == 0 ||
            (context.zoom > 0 && usable_scale(context, layout.scale) == layout.scale);
        const bool has_room_for_previews = layout.pitch.x >= 6 || position.finished();
        if (!can_draw || !has_room_for_previews || (layout.rule > 0 && !context.borders)) continue;
        if (room.holds(layout.extent(size))) return layout;
        tightest = layout;
    }
    return tightest;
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

/// All that a cell shows, whatever its size.
struct CellFace {
    Span before{" "};
    Span digit;
    Span preview;  ///< What A would become.
    Span change;   ///< In the sum.
    std::string after;
};

Span change_in_sum(const Position& position, Cell cell) {
    const int after = position.sum_after(cell);
    const bool is_nearer =
        std::abs(after - position.target()) < std::abs(position.sum() - position.target());
    const std::string change =
        after == position.sum() ? "" : fmt::format("{:+}", after - position.sum());
    return {change, is_nearer ? style::good : Style{Tone::bad}};
}

CellFace face_of(const Position& position, Cell cell, const Layout& layout,
                 const BoardView::Marks& marks) {
    // With no lines to follow, A's row and column show by the rest being faint.
    const Style elsewhere = layout.rule == 0 ? style::dim : style::plain;
    const bool stands_out = position.can_pick(cell) || position.finished();
    CellFace face{
        .digit = {std::to_string(position.grid()[cell]), stands_out ? style::strong : elsewhere}};
    if (position.has_preview(cell))
        face.preview = {std::to_string(position.preview(cell)), {Tone::accent}};
    if (position.has_preview(cell)) face.change = change_in_sum(position, cell);
    if (cell == marks.changed) face.before = {"•", style::warm};
    if (cell == position.current()) {
        face = {{"«", style::warm}, {face.digit.text, style::warm}, {}, {}, "»"};
    } else if (cell == marks.hint) {
        face.before = {"►", style::good};
        face.digit.style = face.preview.style = style::good;
    }
    return face;
}

void draw_small_cell(const Canvas& canvas, const Layout& layout, const CellFace& face) {
    std::string preview =
        canvas.width() < 7 ? "→" + face.preview.text : '(' + face.preview.text + ')';
    if (face.preview.text.empty()) preview.clear();
    canvas.write({layout.digit_column() - 1, canvas.height() / 2}, {face.before,
                                                                    face.digit,
                                                                    {face.after, face.digit.style},
                                                                    {preview, face.preview.style},
                                                                    face.change});
}

void draw_big_cell(const Canvas& canvas, const Context& context, const Layout& layout,
                   const CellFace& face) {
    View beside = text(face.after, face.digit.style);
    if (!face.preview.text.empty()) {
        const View digit = big(context, face.preview, layout.scale / 2);
        beside = column({row({text("(", face.preview.style), digit, text(")", face.preview.style)}),
                         text({face.change})});
    }
    left(row({min_size({layout.digit_column(), 1}, text({face.before})),
              big(context, face.digit, layout.scale), space(face.after.empty() ? layout.scale : 1),
              beside}))
        .draw(canvas);
}

void draw_cell(const Canvas& canvas, const Context& context, const Layout& layout,
               const Position& position, Cell cell, const BoardView::Marks& marks) {
    CellFace face = face_of(position, cell, layout, marks);
    if (cell == marks.cursor && layout.scale == 0) {
        const Style lit{.reverse = true};
        face.before.style = face.digit.style = face.preview.style = face.change.style = lit;
        canvas.fill(lit);
    }
    if (layout.scale > 0) {
        draw_big_cell(canvas, context, layout, face);
    } else {
        draw_small_cell(canvas, layout, face);
    }
    if (cell == marks.cursor) canvas.place_cursor({layout.digit_column(), canvas.height() / 2});
    if (!marks.on_click) return;
    canvas.on_click([cell, click = marks.on_click] { click(cell); },
                    [cell, point = marks.on_point] { point(cell); });
}

/// A big digit in reverse would run into the edges of its cell, so the cursor is a thick frame.
void draw_frame(const Canvas& canvas, Rect cell, bool has_half_blocks) {
    const auto put = [&](Rect edge, const char* block) {
        const Canvas strip = canvas.part(edge);
        strip.fill();
        column(Views(edge.height, text(repeat(block, edge.width), style::accent))).draw(strip);
    };
    put({cell.x - 1, cell.y - 1, cell.width + 2, 1}, has_half_blocks ? "▀" : "█");
    put({cell.x - 1, cell.y + cell.height, cell.width + 2, 1}, has_half_blocks ? "▀" : "█");
    for (const int x : {cell.x - 1, cell.x + cell.width})
        put({x, cell.y - 1, 1, cell.height + 1}, "█");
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
    const Layout layout = layout_for(context, position, room);
    const Size shown = layout.fitting(size, room);
    const Cell wanted =
        marks.cursor.value_or(marks.focus.value_or(position.current().value_or(Cell{})));
    const Cell first{scroll_to(wanted.row, first_.row, shown.rows, size.rows),
                     scroll_to(wanted.column, first_.column, shown.columns, size.columns)};

    const auto draw = [=, this](const Canvas& canvas) {
        canvas.when_shown([this, first, shown] {
            first_ = first;
            rows_in_view_ = shown.rows;
        });
        const std::optional<Cell> a = position.current();
        const auto heading_style = [](bool is_in_line) {
            return is_in_line ? style::warm : style::dim;
        };
        if (layout.rule > 0) draw_rules(canvas, layout, shown);
        for (int x = 0; x < shown.columns; ++x) {
            const int middle = layout.inside(0, x).x + layout.digit_column() + layout.scale * 3 / 2;
            canvas.write({middle, 0}, name(Cell{0, first.column + x}).substr(0, 1),
                         heading_style(a && a->column == first.column + x));
        }
        for (int y = 0; y < shown.rows; ++y) {
            const Rect cell = layout.inside(y, 0);
            const View number = right(text(std::to_string(first.row + y + 1),
                                           heading_style(a && a->row == first.row + y)));
            number.draw(canvas.part({0, cell.y + cell.height / 2, margin.x - 1, 1}));
            for (int x = 0; x < shown.columns; ++x) {
                draw_cell(canvas.part(layout.inside(y, x)), context, layout, position,
                          {first.row + y, first.column + x}, marks);
            }
        }
        if (marks.cursor && layout.scale > 0) {
            draw_frame(canvas, layout.inside(wanted.row - first.row, wanted.column - first.column),
                       context.charset == Charset::unicode);
        }
        draw_scroll_arrows(canvas, size, first, shown, wanted, marks.on_point);
    };
    return {Need{layout.extent(shown), layout.extent(shown)}, draw};
}

std::optional<Cell> BoardView::jump_from(Cell cell, Key pressed, Size size) const {
    const auto by = jump(pressed, rows_in_view_);
    if (!by) return {};
    if (pressed == key::home || pressed == key::end)
        return Cell{cell.row, std::clamp(cell.column + *by, 0, size.columns - 1)};
    return Cell{std::clamp(cell.row + *by, 0, size.rows - 1), cell.column};
}

}  // namespace arcade::puzzle
