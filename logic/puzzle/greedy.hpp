// A simulated greedy player, who never looks past the next move. The less often it wins, the harder
// the puzzle is.
#pragma once

#include "logic/base/random.hpp"
#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// Simulates a greedy player on the puzzle `games` times, and returns how many of those games hit
/// the target sum exactly.
///
/// The player always makes the move that leaves the sum nearest the target. On a tie it prefers a
/// sum under the target, and then chooses with `random`.
int greedy_player_wins(const Puzzle& puzzle, int games, Random& random);

}  // namespace arcade::puzzle
