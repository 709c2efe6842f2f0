// The text and the picture of the help page, which the ? key opens during a puzzle.
#pragma once

#include "tui/curses/widgets/context.hpp"

namespace arcade::puzzle {

/// Returns the rules of the puzzle as text for the help page.
std::string how_to_play();

/// Returns a three-cell board that illustrates the help page. It shows the current cell (A), a good
/// move, and a dead end, which is a move that leaves the target unreachable.
curses::View example_board(const curses::Context& context);

}  // namespace arcade::puzzle
