// A player who never looks past the next move. How often it wins measures difficulty.
#pragma once

#include "logic/base/random.hpp"
#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// How many of `games` end exact for a player who always leaves the sum nearest the target: on a
/// tie not over it, and then at random. The first pick is chosen together with the first move.
int greedy_wins(const Puzzle& puzzle, int games, Random& random);

}  // namespace arcade::puzzle
