// What ? shows while a puzzle is being played.
#pragma once

#include "tui/curses/widgets/context.hpp"

namespace arcade::puzzle {

std::string how_to_play();

/// A, a good pick, and one that puts the target out of reach.
curses::View example_board(const curses::Context& context);

}  // namespace arcade::puzzle
