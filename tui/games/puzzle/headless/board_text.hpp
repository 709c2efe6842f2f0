// Describes the board in plain text for the headless front end. The text is written so that it also
// makes sense when a screen reader reads it aloud.
#pragma once

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// Returns several lines of text that show the target, the arithmetic operation of each remaining
/// move, the grid and the sum of its digits.
std::string board_text(const Position& position);

/// Returns text that lists each legal move and the sum after it, or "" if there is nothing to list.
/// If `shows_dead_ends` is true, adds "Dead end" to moves that leave the target too far to reach.
///
/// Before a starting cell is chosen, the text only names the starting cells that are dead ends. It
/// is then "" if `shows_dead_ends` is false.
std::string picks_text(const Position& position, bool shows_dead_ends);

}  // namespace arcade::puzzle
