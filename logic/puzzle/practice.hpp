// Generates the boards for Practice mode. Each board has a rank, and a higher rank takes more
// thought to solve. See docs/development/levels.md.
#pragma once

#include "logic/base/random.hpp"
#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// The hardest rank in Practice mode. The easiest rank is 1.
constexpr int top_rank = 12;

/// Generates a random practice puzzle whose target can be hit exactly. `rank` is the difficulty,
/// and must be from 1 (easiest) to top_rank (hardest).
Puzzle deal_practice(int rank, Random& random);

}  // namespace arcade::puzzle
