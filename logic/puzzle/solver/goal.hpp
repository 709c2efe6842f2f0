// Describes what a search is looking for, and holds the best solution that it has found.
#pragma once

#include <limits>

#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle::solver {

/// The limits that a new solution must satisfy, and the best solution found so far. Solutions are
/// compared by penalty(), which measures how badly the final sum misses the target. Lower is
/// better.
struct SearchGoal {
    /// The value of a limit that every solution satisfies.
    static constexpr int no_limit = std::numeric_limits<int>::max();

    /// The search accepts only solutions whose penalty is less than this. The penalty is 0 for
    /// hitting the target, and 3 for ending 3 under it. Any sum over the target has a higher
    /// penalty than every sum under it.
    int penalty_limit = no_limit;
    /// After a solution's first move, the board's sum must differ from the target by less than this
    /// number. For example, a target of 50 and a limit of 3 allow sums from 48 to 52.
    int opening_distance_limit = no_limit;
    /// The lowest penalty (a measure of how badly the final sum misses the target) that any
    /// solution could have. The search stops when it achieves this.
    int best_possible_penalty = 0;
    /// The best solution found so far.
    Solution best;

    /// Returns true if the search can stop, because no new solution could have a penalty below
    /// `penalty_limit`. This usually happens when the search has already found the best possible
    /// solution.
    bool is_met() const { return penalty_limit <= best_possible_penalty; }

    /// Stores `picks`, which end with the board's digits adding up to `sum`, as the best solution.
    /// Sets `penalty_limit` from how badly `sum` misses `target`, so that the search accepts only
    /// better solutions afterwards.
    void record(const Picks& picks, int sum, int target) {
        best = {.picks = picks, .sum = sum};
        penalty_limit = penalty(sum, target);
    }
};

}  // namespace arcade::puzzle::solver
