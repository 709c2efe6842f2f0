// A simulated careful player, whose effort measures how hard a board is. The player skips every
// dead end, tries first the pick that leaves the most slack (see reach.hpp), and undoes moves when
// it is stuck.
#pragma once

#include "logic/base/random.hpp"
#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// Measures how hard `puzzle` is. Returns how many positions a simulated player examines before
/// hitting the target sum, as the median of five trials.
///
/// That player skips picks that clearly cannot win, backtracks when stuck, and breaks ties with
/// `random`. A trial that has not succeeded after `max_looks` positions counts as `max_looks`.
int careful_player_effort(const Puzzle& puzzle, int max_looks, Random& random);

}  // namespace arcade::puzzle
