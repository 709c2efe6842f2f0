// Beam search, which advances one pick at a time and keeps only the most promising states. It finds
// good solutions quickly, but cannot prove that they are the best.
#pragma once

#include "logic/puzzle/solver/guide.hpp"

namespace arcade::puzzle::solver {

/// Runs a beam search that keeps the `width` most promising states after each move, and records its
/// best solution in `goal`. Leaves `goal` unchanged if the budget runs out, or if the search finds
/// no solution within the goal's limits. `width` must be at most 65,536.
void beam_search(const Problem& problem, Guide& guide, Goal& goal, int width, Budget& budget);

/// Returns the estimated work of a beam search of width 1. The work grows in proportion to width.
Work beam_cost(const Problem& problem, const Guide& guide);

}  // namespace arcade::puzzle::solver
