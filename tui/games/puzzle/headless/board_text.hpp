// The board as lines of text, which also make sense when they are read aloud.
#pragma once

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// The target, the operations, the grid and the sum.
std::string board_text(const Position& position);
/// Each legal B with what it would do. Those that put the target out of reach say so and
/// why, unless the player is unaided. Empty if there is nothing to list.
std::string picks_text(const Position& position, bool unaided);

}  // namespace arcade::puzzle
