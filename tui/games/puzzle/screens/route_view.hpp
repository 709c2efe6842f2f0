// Draws the route that a game took across the board, as arrows from each picked cell to the next.
#pragma once

#include "tui/curses/drawing/canvas.hpp"

namespace arcade::puzzle {

/// Draws an arrow from each point in `stops` to the next, which must be in the same row or column.
/// Nothing is drawn inside the `keep_clear` rectangles or outside the canvas. Vertical arrows are
/// shifted `sidestep` columns to the right, to pass beside tightly packed digits.
void draw_route(const curses::Canvas& canvas, const std::vector<curses::Point>& stops,
                const std::vector<curses::Rect>& keep_clear, int sidestep);

}  // namespace arcade::puzzle
