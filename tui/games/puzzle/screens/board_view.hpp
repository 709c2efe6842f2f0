// Draws the puzzle's grid with its row numbers and column letters, and handles the mouse on it.
#pragma once

#include "logic/puzzle/rules.hpp"
#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::puzzle {

/// Draws the puzzle's grid with the largest cells that fit. If even the smallest cells do not fit,
/// the grid scrolls, and this object remembers the scroll position from one frame to the next.
class BoardView {
public:
    /// The highlights to draw over the grid, and the callbacks for the mouse.
    struct Overlay {
        /// The cell to highlight as the cursor. The grid scrolls to keep it visible.
        std::optional<Cell> cursor;
        /// A cell that the grid scrolls to keep visible, without highlighting it. It is used only
        /// when there is no cursor.
        std::optional<Cell> scroll_target;
        /// The cell to point out as the suggested pick.
        std::optional<Cell> hint;
        /// If true, a "!" marks each cell that the player could choose next, but that is known to
        /// make the target impossible to hit.
        bool shows_dead_ends = false;
        /// The cells to join with arrows, in the order in which they were picked. It may be empty.
        Picks route;
        /// The function to call with the cell that the player clicks. If no function is set, the
        /// cells ignore the mouse.
        std::function<void(Cell)> on_click;
        /// Called with the cell that the cursor should move to, when the mouse hovers over a cell
        /// or clicks a scroll arrow. Hovering works only if `on_click` is set. If you set
        /// `on_click`, you must set this too.
        std::function<void(Cell)> on_move_cursor;
    };

    /// Returns a view of the board in `position`, with row numbers and column letters. The view is
    /// no larger than `room`. If the whole board does not fit, the view shows part of it and
    /// scrolls. `overlay` gives the highlights to draw and the callbacks for the mouse.
    curses::View view(const curses::Context& context, const Position& position,
                      const Overlay& overlay, curses::Extent room);

    /// Returns the smallest width, in terminal characters, that shows a board of this size without
    /// scrolling sideways.
    static int min_width_for(const curses::Context& context, Size size);

    /// Returns the cell that a paging key moves the cursor to from `cell`, on a board of this size.
    /// PgUp and PgDn move by the number of visible rows, and Home and End go to the ends of the
    /// row. Returns nullopt for any other key.
    std::optional<Cell> jump_from(Cell cell, curses::Key pressed, Size size) const;

private:
    Cell top_left_;         ///< The top left cell that was visible when the grid was last shown.
    int visible_rows_ = 1;  ///< The number of rows that were visible when the grid was last shown.
};

/// Returns the cell below `cell` if `steps` is 1, or above it if `steps` is -1, on a board of this
/// size. The bottom of each column leads to the top of the next, and the last cell leads to the
/// first.
Cell step_down_columns(Cell cell, int steps, Size size);

}  // namespace arcade::puzzle
