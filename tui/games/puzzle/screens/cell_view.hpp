// Draws the cells of the board: as tiles, or with no colours to spare as digits between lines.
#pragma once

#include "logic/puzzle/rules.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::puzzle {

struct CellLayout {
    curses::Point pitch;  ///< From one cell to the next.
    /// 1 each way if there are lines between the cells. Tiles two rows high have {0, 1}: their
    /// edges are in the middle of a row, so that the digit's row can be in the middle of the tile.
    curses::Point rule;
    int scale;  ///< Of the digits. 0 is ordinary text.

    curses::Rect inside(int row, int column) const {
        return {column * pitch.x + rule.x, row * pitch.y + rule.y, pitch.x - rule.x,
                pitch.y - rule.y};
    }
};

/// Those that this terminal can draw for this position, the roomiest first.
std::vector<CellLayout> cell_layouts(const curses::Context& context, const Position& position);

struct CellsInView {
    Cell first;
    Size size;
    std::optional<Cell> cursor;
    std::optional<Cell> hint;
};

void draw_cells(const curses::Canvas& canvas, const curses::Context& context,
                const CellLayout& layout, const Position& position, const CellsInView& view);

}  // namespace arcade::puzzle
