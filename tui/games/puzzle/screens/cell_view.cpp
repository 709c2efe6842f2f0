#include "tui/games/puzzle/screens/cell_view.hpp"

#include <fmt/format.h>

#include "logic/puzzle/reach.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// The text and the highlights of one cell.
struct CellFace {
    Span digit;              ///< The cell's own digit.
    Span marker{" "};        ///< "►" for a hint, "!" for a dead end, and otherwise a space.
    std::string preview;     ///< What A would become. Empty unless the cell is a legal move.
    std::string sum_change;  ///< How picking the cell would change the sum, such as "+3".
    bool is_a = false;       ///< True for the current cell, A, whose digit the next move changes.
    bool is_cursor = false;  ///< True for the cell under the cursor.
};

/// Works out what to show in one cell.
CellFace face_of(const Position& position, Cell cell, const VisibleCells& visible) {
    CellFace face{.is_a = cell == position.current() && !position.finished(),
                  .is_cursor = cell == visible.cursor};
    const bool is_emphasised = position.can_pick(cell) || position.finished() || face.is_a;
    face.digit = {std::to_string(position.grid()[cell]),
                  is_emphasised ? style::strong : style::dim};
    if (visible.shows_dead_ends && is_dead_end(position, cell)) face.marker = {"!", style::bad};
    if (cell == visible.hint) face.marker = {"►", style::good};
    if (position.has_preview(cell)) {
        face.preview = std::to_string(position.preview(cell));
        face.sum_change = words::with_sign(position.sum_after(cell) - position.sum(), "−");
    }
    return face;
}

/// Returns a cell's background colour. Cells with no highlight alternate, like a chessboard.
Shade cell_background(const CellFace& face, Cell cell, const VisibleCells& visible) {
    constexpr Shade pale_amber = 222;
    constexpr Shade pale_green = 157;
    const bool is_odd = (cell.row + cell.column) % 2 == 1;
    if (face.is_a) return face.is_cursor ? pale_amber : shade::amber;
    if (cell == visible.hint) return pale_green;
    if (face.is_cursor) return shade::white;
    if (!face.preview.empty()) return is_odd ? shade::blue : shade::bright_blue;
    return is_odd ? shade::light_tile : shade::dark_tile;
}

/// Writes a cell that is one row high, in the form "!5(8)+3": the marker, the digit, the preview
/// and the change in the sum. The change is left out if the tile is narrow.
void write_on_one_row(const Canvas& tile, const CellFace& face) {
    constexpr int full_text_width = 7;
    const bool has_room = tile.width() >= full_text_width;
    Spans spans{face.marker, face.digit};
    if (face.is_a) spans = {{"«"}, face.digit, {"»"}};
    if (!face.preview.empty()) {
        spans.push_back({'(' + face.preview + ')', {Tone::accent}});
        if (has_room && face.sum_change != "0") spans.push_back({face.sum_change});
    }
    const Point start{has_room ? (tile.width() - full_text_width) / 2 : 0, 0};
    tile.write(start, spans);
    if (face.is_cursor) tile.place_cursor({start.x + 1, 0});
}

/// Writes a cell that is at least two rows high: the digit, and below it a preview such as "A→8
/// +3". If `scale` is above 0, the digit is drawn in pixels at that scale.
void write_on_two_rows(const Canvas& tile, const Context& context, int scale,
                       const CellFace& face) {
    Span note_below{face.is_a ? "A" : ""};
    if (!face.preview.empty())
        note_below = {fmt::format("A→{} {:>2}", face.preview, face.sum_change), {Tone::accent}};
    const Point middle{(tile.width() - 1) / 2, (tile.height() - 1) / 2};
    const int note_x = middle.x - (width_of(note_below.text) - 1) / 2;
    const int note_y = scale == 0 ? middle.y + 1 : tile.height() - 1;
    tile.write({note_x, note_y}, {note_below});
    if (face.is_cursor) tile.place_cursor(middle);
    if (scale == 0) {
        tile.write(middle, {face.digit, {" "}, face.marker});
        return;
    }
    // This corner is measured in pixels, which are half a row high. The note takes the last row,
    // and the digit is centred in the rest.
    const int digit_width = 3 * scale;
    const Point corner{(tile.width() - digit_width) / 2,
                       tile.height() - (letter_height * scale + 1) / 2};
    write_big(tile, context, corner, face.digit, scale);
    tile.write({corner.x + digit_width + 1, middle.y}, {face.marker});
}

}  // namespace

void draw_cells(const Canvas& canvas, const Context& context, const GridLayout& layout,
                const Position& position, const VisibleCells& visible) {
    draw_grid_lines(canvas, layout, visible.size.rows, visible.size.columns);
    for (int y = 0; y < visible.size.rows; ++y) {
        for (int x = 0; x < visible.size.columns; ++x) {
            const Cell cell{visible.top_left.row + y, visible.top_left.column + x};
            const CellFace face = face_of(position, cell, visible);
            const Canvas tile =
                draw_grid_tile(canvas, context, layout, layout.cell_area(y, x),
                               cell_background(face, cell, visible), highlight_if(face.is_cursor));
            if (tile.height() == 1) {
                write_on_one_row(tile, face);
            } else {
                write_on_two_rows(tile, context, layout.scale, face);
            }
        }
    }
}

}  // namespace arcade::puzzle
