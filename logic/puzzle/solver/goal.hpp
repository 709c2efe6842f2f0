// What a search is looking for, and the best line that it has found.
#pragma once

#include <limits>

#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle::solver {

struct Goal {
    static constexpr int any = std::numeric_limits<int>::max();

    int penalty_below = any;  ///< Only a line that ends better than this is of interest.
    int opening_below = any;  ///< And only if its first move leaves the sum nearer the target.
    int good_enough = 0;      ///< A penalty that no line can beat.
    Solution best;

    bool met() const { return penalty_below <= good_enough; }

    /// Takes a line that is of interest, and from then on asks for a better one.
    void record(const Line& line, int sum, int target) {
        best = {line, sum};
        penalty_below = penalty(sum, target);
    }
};

}  // namespace arcade::puzzle::solver
