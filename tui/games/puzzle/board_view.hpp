// Draws the puzzle's grid: as large as fits, then more tightly, then scrolling.
#pragma once

#include "logic/puzzle/rules.hpp"
#include "tui/curses/drawing/view.hpp"

namespace arcade::puzzle {

class BoardView {
public:
    struct Marks {
        std::optional<Cell> cursor;  ///< Kept in view.
        std::optional<Cell> hint;
        std::function<void(Cell)> on_click;
        std::function<void(Cell)> on_scroll;  ///< Asks for the cursor to go there.
    };

    /// With the column letters on the first row. It takes no more than `room`.
    curses::View view(const Position& position, const Marks& marks, curses::Extent room);

private:
    void draw(const curses::Canvas& canvas, const Position& position, const Marks& marks);

    Cell first_;  ///< The top left cell in view.
};

}  // namespace arcade::puzzle
