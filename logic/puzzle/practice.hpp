// Boards for practice, in ranks that take more and more thought. See docs/levels.md.
#pragma once

#include "logic/base/random.hpp"
#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

constexpr int top_rank = 12;

/// For a rank from 1 to top_rank. It can always be ended exact.
Puzzle deal_practice(int rank, Random& random);

}  // namespace arcade::puzzle
