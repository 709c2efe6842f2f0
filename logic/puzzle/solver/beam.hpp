// Beam search: follows only the states that look best. It finds good lines fast, and proves
// nothing.
#pragma once

#include "logic/puzzle/solver/guide.hpp"

namespace arcade::puzzle::solver {

/// Follows as many states at a time as `allowance` pays for, and records its best line in `goal`.
void beam_search(const Problem& problem, Guide& guide, Goal& goal, int width, Budget& budget);

/// What each unit of width costs.
Work beam_cost(const Problem& problem, const Guide& guide);

}  // namespace arcade::puzzle::solver
