#include "tui/games/puzzle/screens/cell_view.hpp"

#include "logic/puzzle/reach.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/games/puzzle/screens/route_view.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr Shade deep_blue = 24;
constexpr Shade pale_amber = 222;
constexpr Shade pale_red = 217;
constexpr Shade pale_green = 157;
/// The width of a digit and its preview, such as "4(6)".
constexpr int previewed_digit_width = 4;
/// The width of a big digit at scale 1, in columns.
constexpr int big_digit_width = 3;

/// The text and the highlights of one cell.
struct CellFace {
    Span digit;  ///< The cell's own digit.
    /// The text after the digit: "(8)" on a cell that can be picked, or "→8" on the current cell.
    Span preview;
    std::string sum_change;  ///< How picking the cell would change the sum, such as "+3".
    /// The colour behind the digit if the route stops at this cell, and otherwise 0.
    Shade stop_background = 0;
    bool is_current = false;  ///< True for the cell whose digit the next move changes.
    bool is_cursor = false;
    bool is_hint = false;
    bool is_dead_end = false;
};

/// Returns the colour that marks `cell` as a stop on `route`, or 0 if the route does not stop
/// there.
Shade stop_background(const Picks& route, Cell cell) {
    if (std::ranges::find(route, cell) == route.end()) return 0;
    return cell == route.front() ? shade::white : pale_amber;
}

/// Works out what to show in one cell.
CellFace face_of(const Position& position, Cell cell, const VisibleCells& visible) {
    CellFace face{.is_current = cell == position.current() && !position.finished(),
                  .is_cursor = cell == visible.cursor,
                  .is_hint = cell == visible.hint};
    // A board that shows a route previews only the highlighted cells, to leave room for the arrows.
    const bool is_highlighted = face.is_current || face.is_cursor || face.is_hint;
    const bool is_choice = position.can_pick(cell) && (visible.route.empty() || is_highlighted);
    if (!is_highlighted) face.stop_background = stop_background(visible.route, cell);
    const bool is_emphasised = is_choice || is_highlighted || face.stop_background != 0;
    face.digit = {std::to_string(position.grid()[cell]),
                  is_emphasised ? style::strong : style::dim};
    face.is_dead_end = is_choice && visible.shows_dead_ends && is_dead_end(position, cell);
    if (is_choice && position.has_preview(cell)) {
        face.preview = {'(' + std::to_string(position.preview(cell)) + ')', {Tone::warm}};
        face.sum_change = words::with_sign(position.sum_after(cell) - position.sum(), "−");
    }
    if (face.is_current && visible.cursor && position.has_preview(*visible.cursor))
        face.preview = {"→" + std::to_string(position.preview(*visible.cursor)), style::strong};
    return face;
}

Shade cell_background(const CellFace& face) {
    if (face.is_current) return face.is_cursor ? pale_amber : shade::amber;
    if (face.is_hint) return pale_green;
    if (face.is_cursor) return shade::white;
    return face.preview.text.empty() ? shade::dark_tile : deep_blue;
}

/// Draws the cell's marker, if it has one, just left of `next_to`: "★" for a hint, "!" for a dead
/// end, or the bracket that opens the current cell. Returns the marker's width.
int draw_marker(const Canvas& cell, const Context& context, const CellFace& face, Point next_to) {
    constexpr int badge_width = 3;
    const int width =
        face.is_dead_end && !face.is_hint && next_to.x >= badge_width ? badge_width : 1;
    const Canvas spot = cell.part({next_to.x - width, next_to.y, width, 1});
    if (face.is_hint) {
        spot.write({}, "★", style::good);
    } else if (face.is_dead_end) {
        const View sign = text("!", style::bad);
        tile(context, min_width(width, sign), pale_red).draw(spot);
    } else if (face.is_current) {
        spot.write({}, {block(context, cell_background(face), {"«"})});
    } else {
        return 0;
    }
    return width;
}

/// Paints `area` as a stop on the route, if the route stops at this cell.
void paint_stop(const Canvas& area, const Context& context, const CellFace& face) {
    if (face.stop_background == 0) return;
    tile(context, min_size(area.size(), {}), face.stop_background, Highlight::on).draw(area);
}

/// Writes a cell in ordinary text, such as "! 8(6)", with the change in the sum below it if there
/// is a row for that. Returns the parts of the cell that the route's arrows must not cover.
std::vector<Rect> write_small(const Canvas& cell, const Context& context, const GridLayout& layout,
                              const CellFace& face) {
    const Point digit = digit_position(layout);
    const int margin = layout.pitch.y > 1 ? 1 : 0;
    const Rect around_digit{digit.x - margin, digit.y, 1 + 2 * margin, 1};
    paint_stop(cell.part(around_digit), context, face);
    Spans spans{face.digit, face.preview};
    if (face.is_current) spans.push_back(block(context, cell_background(face), {"»"}));
    const int end = cell.write(digit, spans);
    const int start = digit.x - draw_marker(cell, context, face, digit);
    std::vector<Rect> used{around_digit, {start, digit.y, end - start, 1}};
    if (digit.y + 1 < cell.height()) {
        const int width = width_of(face.sum_change);
        const Point change{digit.x + previewed_digit_width - 1 - width, digit.y + 1};
        cell.write(change, face.sum_change, style::dim);
        used.push_back({change.x, change.y, width, 1});
    }
    return used;
}

/// Writes a cell with a big digit, and a note such as "(8) +3" on its last row. Returns the parts
/// of the cell that the route's arrows must not cover.
std::vector<Rect> write_large(const Canvas& cell, const Context& context, const GridLayout& layout,
                              const CellFace& face) {
    // This corner is measured in pixels, which are half a row high. The note takes the last row,
    // and the digit is centred in the rest.
    const int digit_width = big_digit_width * layout.scale;
    const Point corner{(cell.width() - digit_width) / 2,
                       cell.height() - (letter_height * layout.scale + 1) / 2};
    const Rect around_digit{corner.x - 1, 0, digit_width + 2, cell.height() - 1};
    paint_stop(cell.part(around_digit), context, face);
    write_big(cell, context, corner, face.digit, layout.scale);

    const Point middle = digit_position(layout);
    const int marker_width = draw_marker(cell, context, face, {around_digit.x, middle.y});
    // The note starts right of the middle column, which the route's vertical arrows use.
    const Point note{middle.x + 1, cell.height() - 1};
    const int note_end = cell.write(note, {face.preview});
    const int change_x = middle.x - 1 - width_of(face.sum_change);
    cell.write({change_x, note.y}, face.sum_change, style::dim);
    return {around_digit,
            {around_digit.x - marker_width, middle.y, marker_width, 1},
            {note.x, note.y, note_end - note.x, 1},
            {change_x, note.y, width_of(face.sum_change), 1}};
}

/// Draws the lines of the plain look. A board that shows a route gets only its outline, because the
/// lines between cells would be mistaken for the route.
void draw_lines(const Canvas& canvas, GridLayout layout, const VisibleCells& visible) {
    if (visible.route.empty())
        return draw_grid_lines(canvas, layout, visible.size.rows, visible.size.columns);
    layout.pitch = {layout.pitch.x * visible.size.columns, layout.pitch.y * visible.size.rows};
    draw_grid_lines(canvas, layout, 1, 1);
}

/// Returns the position of each digit that the route stops at, relative to the grid's corner.
std::vector<Point> route_stops(const GridLayout& layout, const VisibleCells& visible) {
    const Point digit = digit_position(layout);
    std::vector<Point> stops;
    for (const Cell cell : visible.route) {
        const Rect area = layout.cell_area(cell.row - visible.top_left.row,
                                           cell.column - visible.top_left.column);
        stops.push_back({area.x + digit.x, area.y + digit.y});
    }
    return stops;
}

}  // namespace

Point digit_position(const GridLayout& layout) {
    const Rect cell = layout.cell_area(0, 0);
    return {std::min((cell.width - 1) / 2, cell.width - previewed_digit_width),
            (cell.height - 1) / 2};
}

void draw_cells(const Canvas& canvas, const Context& context, const GridLayout& layout,
                const Position& position, const VisibleCells& visible) {
    draw_lines(canvas, layout, visible);
    const auto write_cell = layout.scale == 0 ? write_small : write_large;
    std::vector<Rect> text_areas;
    for (int y = 0; y < visible.size.rows; ++y) {
        for (int x = 0; x < visible.size.columns; ++x) {
            const Cell cell{visible.top_left.row + y, visible.top_left.column + x};
            const CellFace face = face_of(position, cell, visible);
            const Rect area = layout.cell_area(y, x);
            const Canvas inside = draw_grid_tile(
                canvas, context, layout, area, cell_background(face), highlight_if(face.is_cursor));
            if (face.is_cursor) inside.place_cursor(digit_position(layout));
            for (const Rect used : write_cell(inside, context, layout, face))
                text_areas.push_back({area.x + used.x, area.y + used.y, used.width, used.height});
        }
    }
    const Rect past_last_cell = layout.cell_area(visible.size.rows, visible.size.columns);
    const int sidestep = layout.pitch.y == 1 ? 1 : 0;
    draw_route(canvas.part({0, 0, past_last_cell.x, past_last_cell.y}),
               route_stops(layout, visible), text_areas, sidestep);
}

}  // namespace arcade::puzzle
