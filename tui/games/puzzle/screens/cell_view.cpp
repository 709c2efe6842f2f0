#include "tui/games/puzzle/screens/cell_view.hpp"

#include <fmt/format.h>

#include "tui/curses/widgets/big.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// What one cell has to show.
struct CellFace {
    std::string digit;
    std::string preview;  ///< "(7)": what A would become.
    std::string change;   ///< "+5", in the sum.
    bool is_a;
    bool is_in_reach;  ///< It may be picked, or the game is over and none stands out.
    bool is_cursor;
    bool is_hint;
    bool is_odd;  ///< For a chequer.
};

CellFace face_of(const Position& position, Cell cell, const CellsInView& view) {
    CellFace face{.digit = std::to_string(position.grid()[cell]),
                  .is_a = cell == position.current() && !position.finished(),
                  .is_in_reach = position.can_pick(cell) || position.finished(),
                  .is_cursor = cell == view.cursor,
                  .is_hint = cell == view.hint,
                  .is_odd = (cell.row + cell.column) % 2 == 1};
    if (!position.has_preview(cell)) return face;
    face.preview = fmt::format("({})", position.preview(cell));
    const int change = position.sum_after(cell) - position.sum();
    if (change != 0) face.change = fmt::format("{:+}", change);
    return face;
}

struct TileShades {
    Shade paper;
    Shade digit;
    Shade preview;
};

TileShades shades_for(const CellFace& face) {
    constexpr Shade pale_amber = 222;
    constexpr Shade pale_green = 157;
    constexpr Shade nearly_white = 255;
    if (face.is_a) return {face.is_cursor ? pale_amber : shade::amber, shade::black, shade::black};
    if (face.is_hint) return {pale_green, shade::black, shade::green};
    if (face.is_cursor) return {nearly_white, shade::black, shade::blue};
    if (!face.preview.empty())
        return {face.is_odd ? shade::blue : shade::bright_blue, shade::white, shade::pale_blue};
    return {face.is_odd ? shade::light_tile : shade::dark_tile,
            face.is_in_reach ? shade::white : shade::pale_grey, 0};
}

void draw_tile(const Canvas& board, Rect inside, const CellLayout& layout, const CellFace& face) {
    const TileShades shades = shades_for(face);
    board.paint({inside.x, 2 * inside.y - layout.rule.y, inside.width, 2 * layout.pitch.y},
                shades.paper);
    const Canvas tile = board.part(inside);
    const Style note{.ink = shades.preview};
    if (layout.scale == 0) {
        const bool is_bold = face.is_a || face.is_cursor || !face.preview.empty();
        const int x = (tile.width() - 1) / 2 - (face.preview.empty() ? 0 : 1);
        tile.write({std::max(x, 0), tile.height() / 2},
                   {{face.digit, {.bold = is_bold, .ink = shades.digit}}, {face.preview, note}});
        if (face.is_hint && x > 0) tile.write({x - 1, tile.height() / 2}, "►", note);
        return;
    }
    // The last row is for the preview, and the digit is in the middle of the rest.
    const Point corner{(tile.width() - 3 * layout.scale) / 2,
                       (2 * (tile.height() - 1) - 5 * layout.scale + 2) / 2};
    tile.mark_big(face.digit);
    paint(tile, corner, lettering(face.digit), {{'#', shades.digit}}, layout.scale);
    const std::string words =
        (face.is_hint ? "► " : "") + face.preview + (face.change.empty() ? "" : ' ' + face.change);
    text(words, note).draw(tile.part({0, tile.height() - 1, tile.width(), 1}));
}

void draw_rules(const Canvas& board, const CellLayout& layout, Size size) {
    const auto line = [&](int y, const char* first, const char* fill, const char* joint,
                          const char* last) {
        const std::string cell = repeat(fill, layout.pitch.x - 1);
        board.write({0, y}, first + repeat(cell + joint, size.columns - 1) + cell + last,
                    style::dim);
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

void draw_plain_cell(const Canvas& cell, const Context& context, const CellLayout& layout,
                     const CellFace& face) {
    // With no lines to follow, A's row and column show by the rest being faint.
    Style ink =
        face.is_in_reach ? style::strong : Style{layout.rule.x == 0 ? Tone::dim : Tone::plain};
    if (face.is_hint) ink = style::good;
    if (face.is_a) ink = style::warm;
    Style note{face.is_hint ? Tone::good : Tone::accent};
    const std::string mark = face.is_hint ? "►" : " ";
    const std::string before = face.is_a ? "«" : mark;
    const std::string after = face.is_a ? "»" : face.preview;
    if (layout.scale == 0) {
        if (face.is_cursor) cell.fill(ink = note = {.reverse = true});
        const int x = std::clamp((cell.width() - 1) / 2 - 1, 0, std::max(cell.width() - 5, 0));
        cell.write({x, cell.height() / 2},
                   {{before, ink}, {face.digit, ink}, {after, face.is_a ? ink : note}});
        return;
    }
    if (face.is_cursor) ink = style::accent;
    const View beside =
        column({text(after, face.is_a ? ink : note), text(face.change, style::dim)});
    const View lead =
        face.is_cursor ? text(face.is_a ? "«  " : "   ", {.reverse = true}) : text(before, ink);
    across(lead, big(context, {face.digit, ink}, layout.scale), beside).draw(cell);
}

}  // namespace

std::vector<CellLayout> cell_layouts(const Context& context, const Position& position) {
    std::vector<CellLayout> layouts{
        {{30, 13}, {1, 1}, 4}, {{24, 10}, {1, 1}, 3}, {{18, 7}, {1, 1}, 2}, {{12, 4}, {1, 1}, 1},
        {{10, 4}, {1, 1}, 0},  {{8, 2}, {1, 1}, 0},   {{6, 2}, {1, 1}, 0}};
    if (context.has_tiles) {
        layouts = {{{28, 13}, {}, 4}, {{23, 10}, {}, 3},   {{16, 7}, {}, 2},
                   {{13, 5}, {}, 1},  {{11, 4}, {}, 1},    {{13, 5}, {}, 0},
                   {{9, 3}, {}, 0},   {{7, 2}, {0, 1}, 0}, {{5, 2}, {0, 1}, 0}};
    }
    std::erase_if(layouts, [&](const CellLayout& layout) {
        const bool can_be_big =
            context.zoom > 0 && usable_scale(context, layout.scale) == layout.scale;
        return !context.borders || (layout.scale > 0 && !can_be_big);
    });
    layouts.insert(layouts.end(), {{{7, 1}, {}, 0}, {{5, 1}, {}, 0}});
    if (position.finished()) layouts.push_back({{3, 1}, {}, 0});  // There are no more previews.
    return layouts;
}

void draw_cells(const Canvas& canvas, const Context& context, const CellLayout& layout,
                const Position& position, const CellsInView& view) {
    if (layout.rule.x > 0) draw_rules(canvas, layout, view.size);
    for (int y = 0; y < view.size.rows; ++y) {
        for (int x = 0; x < view.size.columns; ++x) {
            const CellFace face =
                face_of(position, {view.first.row + y, view.first.column + x}, view);
            if (context.has_tiles) {
                draw_tile(canvas, layout.inside(y, x), layout, face);
            } else {
                draw_plain_cell(canvas.part(layout.inside(y, x)), context, layout, face);
            }
        }
    }
}

}  // namespace arcade::puzzle
