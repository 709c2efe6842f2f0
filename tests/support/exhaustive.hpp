// Plain exhaustive search, straight from the rules: the reference for the solver.
#pragma once

#include <cstdlib>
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

/// How many lines end exact.
inline int winning_lines(const Position& position) {
    // A move changes the sum by 9 at most.
    if (std::abs(position.sum() - position.target()) > 9 * position.moves_left()) return 0;
    if (position.finished()) return 1;
    int count = 0;
    for (const Cell cell : position.choices()) {
        Position next = position;
        next.pick(cell);
        count += winning_lines(next);
    }
    return count;
}

}  // namespace arcade::puzzle
