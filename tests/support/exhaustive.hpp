// Plain exhaustive search, straight from the rules: the reference for the solver.
#pragma once

#include <optional>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// The sum of the best ending, by trying every line.
inline int best_sum(const Position& position) {
    if (position.finished()) return position.sum();
    std::optional<int> best;
    for (const Cell cell : position.choices()) {
        Position next = position;
        next.pick(cell);
        const int sum = best_sum(next);
        if (!best || penalty(sum, position.target()) < penalty(*best, position.target()))
            best = sum;
    }
    return best.value();
}

}  // namespace arcade::puzzle
