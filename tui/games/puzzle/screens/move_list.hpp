// The list beside the board, with a line for each move: what it did, or the most that it can do.
#pragma once

#include "tui/games/puzzle/screens/scene.hpp"

namespace arcade::puzzle {

/// "+", "−", "×" or "÷".
const char* sign(Operation operation);

/// It takes no more than `room`. If the lines do not fit, the later moves are only signs, several
/// to a row, and if those do not fit either they come a page at a time.
curses::View move_list(const curses::Context& context, const Scene& scene, curses::Extent room);

}  // namespace arcade::puzzle
