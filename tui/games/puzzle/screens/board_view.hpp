// Draws the puzzle's grid: as large as fits, then more tightly, then scrolling.
#pragma once

#include "logic/puzzle/rules.hpp"
#include "tui/curses/input.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::puzzle {

class BoardView {
public:
    struct Marks {
        std::optional<Cell> cursor;  ///< Lit, and kept in view.
        std::optional<Cell> focus;   ///< Kept in view, if there is no cursor.
        std::optional<Cell> hint;
        bool shows_reach = false;  ///< Picks that put the target out of reach are marked.
        std::function<void(Cell)> on_click;
        /// The mouse or an arrow asks for the cursor to go there.
        std::function<void(Cell)> on_point;
    };

    /// With the column letters on the first row. It takes no more than `room`.
    curses::View view(const curses::Context& context, const Position& position, const Marks& marks,
                      curses::Extent room);
    /// PgUp and PgDn move by as many rows as are in view, and Home and End to the ends of the row.
    std::optional<Cell> jump_from(Cell cell, curses::Key pressed, Size size) const;

private:
    // As it was last shown.
    Cell first_;  ///< The top left cell in view.
    int rows_in_view_ = 1;
};

}  // namespace arcade::puzzle
