// The error messages that explain the puzzle's rules. The board file reader and the screens share
// them.
#pragma once

#include <string>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// Returns the error message that says which board sizes are allowed.
std::string size_rule();

/// Returns the error message that says how many moves a puzzle may have.
std::string moves_rule();

/// Returns the error message that says which targets are allowed on a board of this size.
std::string target_rule(Size size);

/// Returns the error message that says why `cell` cannot be picked. The pick must be illegal.
std::string explain_illegal_pick(const Position& position, Cell cell);

/// Returns the error message for a file that lists too many cells as already played. `moves` is the
/// number of moves that the game allows.
std::string too_many_played(int moves);

/// Returns the error message for a board on which the program could not choose a target. A chosen
/// target must differ from the sum of the board's starting digits. The error arises when the
/// program finds no way to finish the game on a different sum.
std::string no_target_to_choose();

}  // namespace arcade::puzzle
