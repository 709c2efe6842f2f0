// A grid of tiles, such as the puzzle's board. The plain look has lines between its cells.
#pragma once

#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

struct GridLayout {
    Point pitch;  ///< From one cell to the next.
    /// 1 each way if there are lines between the cells. {0, 1} puts the edges of tiles in the
    /// middle of a row, so that their words can be in the middle of them.
    Point rule;
    int scale;  ///< Of a digit that fills the cell. 0 is ordinary text.

    Rect inside(int row, int column) const {
        return {column * pitch.x + rule.x, row * pitch.y + rule.y, pitch.x - rule.x,
                pitch.y - rule.y};
    }
};

/// Those that this terminal can draw, the roomiest first.
std::vector<GridLayout> grid_layouts(const Context& context);

/// Draws nothing, if the layout has no lines.
void draw_grid_lines(const Canvas& grid, const GridLayout& layout, int rows, int columns);
/// Lays one cell's paper, and returns the part of it to write on.
Canvas draw_grid_tile(const Canvas& grid, const Context& context, const GridLayout& layout,
                      Rect inside, Shade paper, bool is_lit);

}  // namespace arcade::curses
