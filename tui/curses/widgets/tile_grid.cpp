#include "tui/curses/widgets/tile_grid.hpp"

#include <span>

#include "tui/curses/widgets/big.hpp"

namespace arcade::curses {
namespace {

/// The layouts for a terminal with few colours, which have lines between the cells.
constexpr std::array layouts_with_lines{
    GridLayout{.pitch = {30, 13}, .inset = {1, 1}, .scale = 4},
    GridLayout{.pitch = {24, 10}, .inset = {1, 1}, .scale = 3},
    GridLayout{.pitch = {18, 7}, .inset = {1, 1}, .scale = 2},
    GridLayout{.pitch = {12, 5}, .inset = {1, 1}, .scale = 1},
    GridLayout{.pitch = {11, 4}, .inset = {1, 1}, .scale = 0},
    GridLayout{.pitch = {9, 3}, .inset = {1, 1}, .scale = 0},
    GridLayout{.pitch = {8, 2}, .inset = {1, 1}, .scale = 0},
    GridLayout{.pitch = {6, 2}, .inset = {1, 1}, .scale = 0},
};

/// The layouts for a terminal that can draw coloured tiles.
constexpr std::array layouts_with_tiles{
    GridLayout{.pitch = {28, 13}, .inset = {0, 0}, .scale = 4},
    GridLayout{.pitch = {23, 10}, .inset = {0, 0}, .scale = 3},
    GridLayout{.pitch = {16, 7}, .inset = {0, 0}, .scale = 2},
    GridLayout{.pitch = {13, 5}, .inset = {0, 0}, .scale = 1},
    GridLayout{.pitch = {12, 4}, .inset = {0, 0}, .scale = 1},
    GridLayout{.pitch = {15, 5}, .inset = {0, 0}, .scale = 0},
    GridLayout{.pitch = {12, 3}, .inset = {0, 0}, .scale = 0},
    GridLayout{.pitch = {9, 3}, .inset = {0, 0}, .scale = 0},
    GridLayout{.pitch = {8, 2}, .inset = {0, 1}, .scale = 0},
    GridLayout{.pitch = {7, 2}, .inset = {0, 1}, .scale = 0},
    GridLayout{.pitch = {5, 2}, .inset = {0, 1}, .scale = 0},
};

/// The smallest layouts, whose cells are one row high. Any terminal can draw them.
constexpr std::array one_row_layouts{
    GridLayout{.pitch = {8, 1}, .inset = {0, 0}, .scale = 0},
    GridLayout{.pitch = {5, 1}, .inset = {0, 0}, .scale = 0},
};

}  // namespace

std::vector<GridLayout> grid_layouts(const Context& context) {
    std::span<const GridLayout> large_layouts = layouts_with_lines;
    if (context.has_tiles) large_layouts = layouts_with_tiles;
    std::vector<GridLayout> layouts;
    for (const GridLayout& layout : large_layouts) {
        const bool can_be_big =
            context.zoom > 0 && usable_scale(context, layout.scale) == layout.scale;
        if (context.has_borders && (layout.scale == 0 || can_be_big)) layouts.push_back(layout);
    }
    layouts.insert(layouts.end(), one_row_layouts.begin(), one_row_layouts.end());
    return layouts;
}

void draw_grid_lines(const Canvas& grid, const GridLayout& layout, int rows, int columns) {
    if (layout.inset.x == 0) return;
    const auto draw_line = [&](int y, const char* first, const char* fill, const char* joint,
                               const char* last) {
        const std::string cell = repeat(fill, layout.pitch.x - 1);
        grid.write({0, y}, first + repeat(cell + joint, columns - 1) + cell + last, style::dim);
    };
    const int bottom = rows * layout.pitch.y;
    draw_line(0, "┌", "─", "┬", "┐");
    for (int y = 1; y < bottom; ++y) {
        if (y % layout.pitch.y == 0) {
            draw_line(y, "├", "─", "┼", "┤");
        } else {
            draw_line(y, "│", " ", "│", "│");
        }
    }
    draw_line(bottom, "└", "─", "┴", "┘");
}

Canvas draw_grid_tile(const Canvas& grid, const Context& context, const GridLayout& layout,
                      Rect area, Shade background, Highlight highlight) {
    const Canvas cell = grid.part(area);
    if (context.has_tiles) {
        grid.paint({area.x, 2 * area.y - layout.inset.y, area.width, 2 * layout.pitch.y},
                   background);
    } else if (highlight == Highlight::on) {
        cell.fill({.reverse = true});
    }
    return cell;
}

}  // namespace arcade::curses
