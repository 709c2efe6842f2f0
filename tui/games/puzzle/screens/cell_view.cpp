#include "tui/games/puzzle/screens/cell_view.hpp"

#include <fmt/format.h>

#include "logic/puzzle/reach.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// What one cell has to show.
struct CellFace {
    Span digit;
    Span mark{" "};       ///< For a hint, or for a pick that puts the target out of reach.
    std::string becomes;  ///< What A would become. Empty if this is no B.
    std::string change;   ///< In the sum.
    bool is_a = false;
    bool is_cursor = false;
};

CellFace face_of(const Position& position, Cell cell, const CellsInView& view) {
    CellFace face{.is_a = cell == position.current() && !position.finished(),
                  .is_cursor = cell == view.cursor};
    const bool matters = position.can_pick(cell) || position.finished() || face.is_a;
    face.digit = {std::to_string(position.grid()[cell]), matters ? style::strong : style::dim};
    if (view.marks_reach && is_dead_end(position, cell)) face.mark = {"!", style::bad};
    if (cell == view.hint) face.mark = {"►", style::good};
    if (position.has_preview(cell)) {
        face.becomes = std::to_string(position.preview(cell));
        face.change = words::with_sign(position.sum_after(cell) - position.sum(), "−");
    }
    return face;
}

Shade paper_for(const CellFace& face, Cell cell, const CellsInView& view) {
    constexpr Shade pale_amber = 222;
    constexpr Shade pale_green = 157;
    const bool is_odd = (cell.row + cell.column) % 2 == 1;
    if (face.is_a) return face.is_cursor ? pale_amber : shade::amber;
    if (cell == view.hint) return pale_green;
    if (face.is_cursor) return shade::white;
    if (!face.becomes.empty()) return is_odd ? shade::blue : shade::bright_blue;
    return is_odd ? shade::light_tile : shade::dark_tile;
}

/// "!5(8)+3", or as much of that as fits.
void write_on_one_row(const Canvas& tile, const CellFace& face) {
    constexpr int whole_width = 7;
    const bool has_room = tile.width() >= whole_width;
    Spans words{face.mark, face.digit};
    if (face.is_a) words = {{"«"}, face.digit, {"»"}};
    if (!face.becomes.empty()) {
        words.push_back({'(' + face.becomes + ')', {Tone::accent}});
        if (has_room && face.change != "0") words.push_back({face.change});
    }
    const Point start{has_room ? (tile.width() - whole_width) / 2 : 0, 0};
    tile.write(start, words);
    if (face.is_cursor) tile.place_cursor({start.x + 1, 0});
}

/// The digit, over "A→8 +3".
void write_on_two_rows(const Canvas& tile, const Context& context, int scale,
                       const CellFace& face) {
    Span under{face.is_a ? "A" : ""};
    if (!face.becomes.empty())
        under = {fmt::format("A→{} {:>2}", face.becomes, face.change), {Tone::accent}};
    Point digit{(tile.width() - 1) / 2, (tile.height() - 1) / 2};
    tile.write(
        {digit.x - (width_of(under.text) - 1) / 2, scale == 0 ? digit.y + 1 : tile.height() - 1},
        {under});
    if (face.is_cursor) tile.place_cursor(digit);
    if (scale == 0) {
        tile.write(digit, {face.digit, {" "}, face.mark});
        return;
    }
    // In pixels: the last row is taken, and the digit is in the middle of the rest.
    digit = {(tile.width() - 3 * scale) / 2, tile.height() - (letter_height * scale + 1) / 2};
    write_big(tile, context, digit, face.digit, scale);
    tile.write({digit.x + 3 * scale + 1, (tile.height() - 1) / 2}, {face.mark});
}

}  // namespace

void draw_cells(const Canvas& canvas, const Context& context, const GridLayout& layout,
                const Position& position, const CellsInView& view) {
    draw_grid_lines(canvas, layout, view.size.rows, view.size.columns);
    for (int y = 0; y < view.size.rows; ++y) {
        for (int x = 0; x < view.size.columns; ++x) {
            const Cell cell{view.first.row + y, view.first.column + x};
            const CellFace face = face_of(position, cell, view);
            const Canvas tile =
                draw_grid_tile(canvas, context, layout, layout.cell_area(y, x),
                               paper_for(face, cell, view), highlight_if(face.is_cursor));
            if (tile.height() == 1) {
                write_on_one_row(tile, face);
            } else {
                write_on_two_rows(tile, context, layout.scale, face);
            }
        }
    }
}

}  // namespace arcade::puzzle
