// A simulated careful player, whose effort measures how hard a board is. The player skips every
// dead end, tries first the pick that leaves the most slack (see reach.hpp), and undoes moves when
// it is stuck.
#pragma once

#include "logic/base/random.hpp"
#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// Measures how hard a puzzle is. Returns how many positions a simulated careful player, who skips
/// dead ends and undoes moves when stuck, looks at before it hits the target sum exactly. The
/// player breaks ties at random, so the result is the median of five trials. A trial that finds no
/// solution within `max_looks` positions counts as `max_looks`.
int careful_looks(const Puzzle& puzzle, int max_looks, Random& random);

}  // namespace arcade::puzzle
