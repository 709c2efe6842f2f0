#include "logic/puzzle/practice.hpp"

#include <map>

#include "logic/puzzle/difficulty.hpp"

namespace arcade::puzzle {
namespace {

void count_endings(const Position& position, std::map<int, int>& lines_by_sum) {
    if (position.finished()) {
        ++lines_by_sum[position.sum()];
        return;
    }
    for (const Cell cell : position.choices()) {
        Position next = position;
        next.pick(cell);
        count_endings(next, lines_by_sum);
    }
}

}  // namespace

Puzzle deal_practice(Random& random) {
    constexpr int least_distance = 3;  // With a target any nearer, there is nothing to aim for.
    for (;;) {
        Puzzle puzzle = deal({.size = {3, 3}, .moves = 3, .target = 0}, random);
        std::map<int, int> lines_by_sum;
        count_endings(Position(puzzle), lines_by_sum);
        for (const auto& [sum, lines] : lines_by_sum) {
            puzzle.target = sum;
            if (lines >= least_practice_wins && std::abs(sum - puzzle.grid.sum()) >= least_distance)
                return puzzle;
        }
    }
}

}  // namespace arcade::puzzle
