#include "tui/curses/widgets/tile_grid.hpp"

#include "tui/curses/widgets/big.hpp"

namespace arcade::curses {

std::vector<GridLayout> grid_layouts(const Context& context) {
    std::vector<GridLayout> layouts{
        {{30, 13}, {1, 1}, 4}, {{24, 10}, {1, 1}, 3}, {{18, 7}, {1, 1}, 2}, {{12, 5}, {1, 1}, 1},
        {{11, 4}, {1, 1}, 0},  {{9, 3}, {1, 1}, 0},   {{8, 2}, {1, 1}, 0},  {{6, 2}, {1, 1}, 0}};
    if (context.has_tiles) {
        layouts = {{{28, 13}, {}, 4},    {{23, 10}, {}, 3},   {{16, 7}, {}, 2},
                   {{13, 5}, {}, 1},     {{12, 4}, {}, 1},    {{13, 5}, {0, 1}, 0},
                   {{11, 3}, {0, 1}, 0}, {{9, 3}, {0, 1}, 0}, {{8, 2}, {}, 0},
                   {{7, 2}, {}, 0},      {{5, 2}, {0, 1}, 0}};
    }
    std::erase_if(layouts, [&](const GridLayout& layout) {
        const bool can_be_big =
            context.zoom > 0 && usable_scale(context, layout.scale) == layout.scale;
        return !context.borders || (layout.scale > 0 && !can_be_big);
    });
    layouts.insert(layouts.end(), {{{8, 1}, {}, 0}, {{5, 1}, {}, 0}});
    return layouts;
}

void draw_grid_lines(const Canvas& grid, const GridLayout& layout, int rows, int columns) {
    if (layout.rule.x == 0) return;
    const auto line = [&](int y, const char* first, const char* fill, const char* joint,
                          const char* last) {
        const std::string cell = repeat(fill, layout.pitch.x - 1);
        grid.write({0, y}, first + repeat(cell + joint, columns - 1) + cell + last, style::dim);
    };
    const int bottom = rows * layout.pitch.y;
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

Canvas draw_grid_tile(const Canvas& grid, const Context& context, const GridLayout& layout,
                      Rect inside, Shade paper, bool is_lit) {
    const Canvas cell = grid.part(inside);
    if (context.has_tiles) {
        grid.paint({inside.x, 2 * inside.y - layout.rule.y, inside.width, 2 * layout.pitch.y},
                   paper);
    } else if (is_lit) {
        cell.fill({.reverse = true});
    }
    return cell;
}

}  // namespace arcade::curses
