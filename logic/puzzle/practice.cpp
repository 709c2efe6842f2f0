#include "logic/puzzle/practice.hpp"

#include "logic/puzzle/careful.hpp"
#include "logic/puzzle/difficulty.hpp"

namespace arcade::puzzle {
namespace {

struct Rank {
    int side;
    int moves;
    int least_looks;  ///< That the careful player takes.
    int most_looks;
};

/// Each takes about half as many looks again as the last.
constexpr std::array<Rank, top_rank> ranks{{{3, 2, 2, 3},
                                            {3, 3, 4, 5},
                                            {3, 3, 6, 9},
                                            {4, 3, 10, 14},
                                            {4, 4, 15, 22},
                                            {4, 4, 23, 34},
                                            {4, 5, 35, 50},
                                            {5, 5, 51, 75},
                                            {5, 5, 76, 110},
                                            {5, 6, 111, 160},
                                            {6, 6, 161, 240},
                                            {6, 7, 241, 360}}};

/// Where a line ends that heads up or down, by the best of a few picks each time. A target far from
/// the start is one that reach has something to say about.
int far_ending(Position position, Random& random) {
    constexpr int picks_compared = 16;
    const int way = random.below(2) == 0 ? 1 : -1;
    while (!position.finished()) {
        const std::vector<Cell> choices = position.choices();
        std::array<Cell, picks_compared> picks;
        for (Cell& pick : picks) pick = random.pick(choices);
        // B is the next to change, so a low one is good for going up.
        const auto gain = [&](Cell pick) {
            return way * (position.sum_after(pick) - position.grid()[pick] / 2);
        };
        position.pick(std::ranges::max(picks, {}, gain));
    }
    return position.sum();
}

}  // namespace

Puzzle deal_practice(int rank, Random& random) {
    const auto [side, moves, least_looks, most_looks] = ranks.at(rank - 1);
    for (;;) {
        Puzzle puzzle = deal({.size = {side, side}, .moves = moves, .target = 0}, random);
        puzzle.target = far_ending(Position(puzzle), random);
        if (std::abs(puzzle.target - puzzle.grid.sum()) < 3 * moves) continue;
        const int looks = careful_looks(puzzle, most_looks + 1, random);
        if (looks >= least_looks && looks <= most_looks) return puzzle;
    }
}

}  // namespace arcade::puzzle
