// Describes the board in plain text for the headless front end. The text is written so that it also
// makes sense when a screen reader reads it aloud.
#pragma once

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// Returns several lines of text that show the target, the arithmetic operation of each remaining
/// move, the grid and the sum of its digits.
std::string board_text(const Position& position);

/// Returns text that lists the legal moves and the sum after each. If `shows_dead_ends` is true,
/// also marks the picks that are known to leave the target unreachable. Before a starting cell is
/// picked, lists only those marked picks. Returns "" if there is nothing to list.
std::string picks_text(const Position& position, bool shows_dead_ends);

}  // namespace arcade::puzzle
