// Draws the cells of the board. Each cell shows its digit, and what picking it would do.
#pragma once

#include "logic/puzzle/rules.hpp"
#include "tui/curses/widgets/tile_grid.hpp"

namespace arcade::puzzle {

/// The rectangle of board cells to draw, and the cells to highlight in it.
struct VisibleCells {
    Cell top_left;  ///< The board cell at the top left of the rectangle.
    Size size;      ///< The number of rows and columns to draw.
    /// The cell that the cursor is on, or nullopt to show no cursor. A move changes the digit in
    /// the cell that the player picked last. That last-picked cell shows a preview, such as "→7",
    /// of the digit that a move to `cursor` would give it.
    std::optional<Cell> cursor;
    std::optional<Cell> hint;  ///< The cell to point out as the suggested pick.
    /// If true, a "!" marks each cell that the player could choose next, but that is known to make
    /// the target impossible to hit.
    bool shows_dead_ends = false;
    Picks route;  ///< The cells to join with arrows, in order. It may be empty.
};

/// Returns where a board cell's digit is drawn, in terminal characters from the top left of the
/// cell's interior. `layout` gives the size of a cell.
curses::Point digit_position(const curses::GridLayout& layout);

/// Draws the part of the board in `position` that `visible` selects, with its highlights, at the
/// top left of `canvas`. `layout` gives the size of each cell. Row numbers and column letters are
/// not drawn.
void draw_cells(const curses::Canvas& canvas, const curses::Context& context,
                const curses::GridLayout& layout, const Position& position,
                const VisibleCells& visible);

}  // namespace arcade::puzzle
