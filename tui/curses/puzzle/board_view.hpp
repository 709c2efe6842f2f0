// Draws the puzzle's grid: as large as fits, then more tightly, then scrolling.
#pragma once

#include "logic/puzzle/rules.hpp"
#include "tui/curses/terminal/canvas.hpp"

namespace arcade::curses {

class BoardView {
public:
    struct Marks {
        std::optional<puzzle::Cell> cursor;  ///< Kept in view.
        std::optional<puzzle::Cell> hint;
        std::function<void(puzzle::Cell)> on_click;
        std::function<void(puzzle::Cell)> on_scroll;  ///< Asks for the cursor to go there.
    };

    /// The room that a board of this size takes up, out of `room`.
    static Point extent(puzzle::Size size, Point room);

    /// From the canvas's corner, with the column letters on the first row.
    void draw(const Canvas& canvas, const puzzle::Position& position, const Marks& marks);

private:
    puzzle::Cell first_;  ///< The top left cell in view.
};

}  // namespace arcade::curses
