// Draws the list of moves beside the board. A move that has been played shows what it did to the
// sum, and a future move shows its operation.
#pragma once

#include "tui/games/puzzle/screens/scene.hpp"

namespace arcade::puzzle {

/// Returns the Unicode sign to show on screen for an operation: "+", "−", "×" or "÷".
const char* operation_sign(Operation operation);

/// Returns a view that lists the game's past and coming moves, and is no larger than `room`. Each
/// move gets its own row if there is space. Otherwise only the moves near the current one get rows.
/// The later moves then appear below as bare operators, such as "+ − ×", in pages if necessary.
curses::View move_list(const curses::Context& context, const PuzzleScene& scene,
                       curses::Extent room);

}  // namespace arcade::puzzle
