// Beam search, which advances one pick at a time and keeps only the most promising states. It finds
// good solutions quickly, but cannot prove that they are the best.
#pragma once

#include "logic/puzzle/solver/pick_ranker.hpp"

namespace arcade::puzzle::solver {

/// Searches `problem`, keeping after each move only the `width` states (at most 65,536) that
/// `ranker` ranks highest. Records the best solution in `goal`. Leaves `goal` unchanged if `budget`
/// runs out, or if the search finds no solution within the goal's limits.
void beam_search(const Problem& problem, PickRanker& ranker, SearchGoal& goal, int width,
                 Budget& budget);

/// Returns the estimated work of a beam search of `problem` that keeps one state after each move,
/// using `ranker` to rank the picks. Multiply by N for a search that keeps N states.
Work beam_cost(const Problem& problem, const PickRanker& ranker);

}  // namespace arcade::puzzle::solver
