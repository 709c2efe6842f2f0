// Draws the list of moves beside the board. A move that has been played shows what it did to the
// sum, and a future move shows its operation.
#pragma once

#include "tui/games/puzzle/screens/scene.hpp"

namespace arcade::puzzle {

/// Returns the Unicode sign to show on screen for an operation: "+", "−", "×" or "÷".
const char* operation_sign(Operation operation);

/// Returns a view that lists the moves of the game in `scene` (the state to draw), one on each row,
/// and is no larger than `room`. If there are too many moves for that, the later ones are shown
/// only as their operation signs, several to a row. If the signs do not fit either, they are split
/// into pages.
curses::View move_list(const curses::Context& context, const Scene& scene, curses::Extent room);

}  // namespace arcade::puzzle
