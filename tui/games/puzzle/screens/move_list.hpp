// Draws the list of moves beside the board. A move that has been played shows what it did to the
// sum, and a future move shows its operation.
#pragma once

#include "tui/games/puzzle/screens/scene.hpp"

namespace arcade::puzzle {

/// Returns the Unicode sign to show on screen for an operation: "+", "−", "×" or "÷".
const char* operation_sign(Operation operation);

/// Returns a view that lists the game's moves, one on each row, and is no larger than `room`. If
/// they do not all fit, the list starts near the current move. Later moves then shrink to a sign
/// such as "+", and may be split into pages.
curses::View move_list(const curses::Context& context, const PuzzleScene& scene,
                       curses::Extent room);

}  // namespace arcade::puzzle
