// Draws the puzzle's grid: as large as fits, then more tightly, then scrolling.
#pragma once

#include "logic/puzzle/rules.hpp"
#include "tui/curses/terminal/canvas.hpp"

namespace arcade::puzzle {
using namespace curses;

class BoardView {
public:
    struct Marks {
        std::optional<Cell> cursor;  ///< Kept in view.
        std::optional<Cell> hint;
        std::function<void(Cell)> on_click;
        std::function<void(Cell)> on_scroll;  ///< Asks for the cursor to go there.
    };

    /// The room that a board of this size takes up, out of `room`.
    static Point extent(Size size, Point room);

    /// From the canvas's corner, with the column letters on the first row.
    void draw(const Canvas& canvas, const Position& position, const Marks& marks);

private:
    Cell first_;  ///< The top left cell in view.
};

}  // namespace arcade::puzzle
