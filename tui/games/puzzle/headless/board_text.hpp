// Describes the board in plain text for the headless front end. The text is written so that it also
// makes sense when a screen reader reads it aloud.
#pragma once

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// Returns several lines of text that show the target, the operations left, the grid and the sum.
std::string board_text(const Position& position);

/// Returns a list of the legal moves, with what each would do to the sum. If `shows_dead_ends` is
/// true, the list also explains each dead end, which is a pick that leaves the target unreachable.
/// Before the first pick, only the dead ends are listed. Returns an empty string if there is
/// nothing to list.
std::string picks_text(const Position& position, bool shows_dead_ends);

}  // namespace arcade::puzzle
