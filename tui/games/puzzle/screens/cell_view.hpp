// Draws the cells of the board: each digit, and what picking it would do.
#pragma once

#include "logic/puzzle/rules.hpp"
#include "tui/curses/widgets/tile_grid.hpp"

namespace arcade::puzzle {

struct CellsInView {
    Cell first;
    Size size;
    std::optional<Cell> cursor;
    std::optional<Cell> hint;
    bool marks_reach = false;  ///< With a !, on each pick that puts the target out of reach.
};

void draw_cells(const curses::Canvas& canvas, const curses::Context& context,
                const curses::GridLayout& layout, const Position& position,
                const CellsInView& view);

}  // namespace arcade::puzzle
