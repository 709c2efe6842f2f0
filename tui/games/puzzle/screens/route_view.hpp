// Draws the route that a game took across the board, as arrows from each picked cell to the next.
#pragma once

#include "tui/curses/drawing/canvas.hpp"

namespace arcade::puzzle {

/// Draws an arrow from each point in `stops` to the next. Consecutive stops must share a row or a
/// column, and may lie outside the canvas. The arrows leave the rectangles in `keep_clear` alone,
/// so that they never cover a digit. On a board with no empty rows between its digits, pass 1 as
/// `sidestep`, which moves the vertical arrows that many columns to the right.
void draw_route(const curses::Canvas& canvas, const std::vector<curses::Point>& stops,
                const std::vector<curses::Rect>& keep_clear, int sidestep);

}  // namespace arcade::puzzle
