// Draws a grid of cells, such as the puzzle's board. With 256 colours each cell is a coloured tile.
// With fewer colours, the cells have lines between them instead.
#pragma once

#include "tui/curses/widgets/tiles.hpp"

namespace arcade::curses {

/// The size and spacing of the cells in a grid.
struct GridLayout {
    /// The distance from the start of one cell to the start of the next, in columns and rows.
    Point pitch;
    /// The offset from a grid cell's top left corner to its text area, in columns (x) and rows (y).
    /// - It is {1, 1} if lines are drawn between the cells.
    /// - It is {0, 1} for coloured tiles two rows high, which have half a row of colour above and
    ///   below their text.
    /// - Otherwise it is {0, 0}.
    Point inset;
    /// The width in columns of one pixel of the big digits in a cell, or 0 if the digits are drawn
    /// as ordinary text.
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

/// Draws the lines around and between the cells of a grid of `rows` by `columns` cells, on the
/// canvas `grid`. Draws nothing if `layout` leaves no room for lines (its `inset.x` is 0).
void draw_grid_lines(const Canvas& grid, const GridLayout& layout, int rows, int columns);
/// Paints one cell of a grid in the colour `background`, and returns a canvas for the cell's text.
/// `area` is the cell's place on `grid`, as given by layout.cell_area().
///
/// Painting needs a terminal with 256 colours and Unicode. Any other terminal ignores `background`,
/// and shows the cell in reverse video if `highlight` is on.
Canvas draw_grid_tile(const Canvas& grid, const Context& context, const GridLayout& layout,
                      Rect area, Shade background, Highlight highlight);

}  // namespace arcade::curses
