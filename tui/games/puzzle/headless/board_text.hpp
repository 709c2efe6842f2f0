// The board as lines of text, which also make sense when they are read aloud.
#pragma once

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// The target, the operations, the grid and the sum.
std::string board_text(const Position& position);
/// Each legal B with what it would do, and with `shows_reach`, why any puts the target out of
/// reach. Empty if there is nothing to list.
std::string picks_text(const Position& position, bool shows_reach);

}  // namespace arcade::puzzle
