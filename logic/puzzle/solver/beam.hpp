// Beam search, which advances one pick at a time and keeps only the most promising states. It finds
// good solutions quickly, but cannot prove that they are the best.
#pragma once

#include "logic/puzzle/solver/pick_ranker.hpp"

namespace arcade::puzzle::solver {

/// Runs a beam search, which keeps only the `width` most promising states after each move. `ranker`
/// judges the states, and `width` can be up to 65,536.
///
/// If it finds a solution within `goal`'s limits, stores it in `goal.best`. It then lowers
/// `goal.penalty_limit`, so that later searches must do better. Stores nothing if `budget` runs out
/// first.
void beam_search(const Problem& problem, PickRanker& ranker, SearchGoal& goal, int width,
                 Budget& budget);

/// Estimates how long beam_search() takes on `problem` with a `width` of 1, very roughly in
/// nanoseconds. For a wider search, multiply the result by its `width`. Pass the same `ranker` that
/// the search will use.
Work beam_cost(const Problem& problem, const PickRanker& ranker);

}  // namespace arcade::puzzle::solver
