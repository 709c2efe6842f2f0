// Beam search: follows only the states that look best. It finds good lines, and proves nothing.
#pragma once

#include "logic/puzzle/solver/guide.hpp"

namespace arcade::puzzle::solver {

/// Follows `width` states at a time, at most 65,536, and records its best line in `goal`.
void beam_search(const Problem& problem, Guide& guide, Goal& goal, int width, Budget& budget);

/// What each unit of width costs.
Work beam_cost(const Problem& problem, const Guide& guide);

}  // namespace arcade::puzzle::solver
