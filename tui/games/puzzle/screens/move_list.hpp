// Draws the list of moves beside the board. A move that has been played shows what it did to the
// sum, and a future move shows its operation.
#pragma once

#include "tui/games/puzzle/screens/scene.hpp"

namespace arcade::puzzle {

/// Returns the Unicode sign to show on screen for an operation: "+", "−", "×" or "÷".
const char* operation_sign(Operation operation);

/// Returns a view, no larger than `room`, that lists the moves of the game in `scene`, one on each
/// row. If they do not all fit, the rows start near the current move, and later moves appear only
/// as arithmetic signs such as "+", split into pages if necessary.
curses::View move_list(const curses::Context& context, const PuzzleScene& scene,
                       curses::Extent room);

}  // namespace arcade::puzzle
