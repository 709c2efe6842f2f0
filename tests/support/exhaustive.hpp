// Searches a puzzle by trying every sequence of picks. This is slow but simple, so the tests use it
// to check the solver.
#pragma once

#include <cstdlib>
#include <optional>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// Returns the board's final sum in the best ending that can be reached from `position`.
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

/// Returns how many sequences of picks from `position` end exactly on the target.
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
