// Draws a grid of cells, such as the puzzle's board. With 256 colours each cell is a coloured tile.
// With fewer colours, the cells have lines between them instead.
#pragma once

#include "tui/curses/widgets/tiles.hpp"

namespace arcade::curses {

/// The size and spacing of the cells in a grid.
struct GridLayout {
    /// The distance from the start of one cell to the start of the next, in columns and rows.
    Point pitch;
    /// How many columns (x) and rows (y) come before the text area of each grid cell. It is {1, 1}
    /// if there are lines between the cells. It is {0, 1} for coloured tiles whose edges lie
    /// halfway down a row, which lets their text be centred vertically. Otherwise it is {0, 0}.
    Point inset;
    /// The pixel scale of a big digit that fills a cell, or 0 if digits are ordinary text.
    int scale;

    /// Returns the writable area of the cell at `row` and `column`, relative to the grid's corner.
    Rect cell_area(int row, int column) const {
        return {column * pitch.x + inset.x, row * pitch.y + inset.y, pitch.x - inset.x,
                pitch.y - inset.y};
    }
};

/// Returns the cell sizes and spacings that a grid may use on this terminal and in this window,
/// from the largest cells to the smallest.
std::vector<GridLayout> grid_layouts(const Context& context);

/// Draws the lines around and between the cells. Draws nothing if the layout has no lines.
void draw_grid_lines(const Canvas& grid, const GridLayout& layout, int rows, int columns);
/// Paints the background of one cell in the colour `paper`, and returns the canvas for the cell's
/// text. `area` comes from GridLayout::cell_area(). A terminal with few colours gets no paint, and
/// shows a highlighted cell in reverse video.
Canvas draw_grid_tile(const Canvas& grid, const Context& context, const GridLayout& layout,
                      Rect area, Shade paper, Highlight highlight);

}  // namespace arcade::curses
