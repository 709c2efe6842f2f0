#include "logic/puzzle/practice.hpp"

#include "logic/puzzle/careful.hpp"
#include "logic/puzzle/difficulty.hpp"

namespace arcade::puzzle {
namespace {

/// What a board must be like to belong to one rank.
struct Rank {
    int side;  ///< The number of rows, and also of columns.
    int moves;
    int min_looks;  ///< The fewest positions that the careful player may need to look at.
    int max_looks;  ///< The most positions that the careful player may need to look at.
};

/// The ranks, easiest first. Each takes about 1.5 times as many looks as the one before.
constexpr std::array<Rank, top_rank> ranks{{
    {.side = 3, .moves = 2, .min_looks = 2, .max_looks = 3},
    {.side = 3, .moves = 3, .min_looks = 4, .max_looks = 5},
    {.side = 3, .moves = 3, .min_looks = 6, .max_looks = 9},
    {.side = 4, .moves = 3, .min_looks = 10, .max_looks = 14},
    {.side = 4, .moves = 4, .min_looks = 15, .max_looks = 22},
    {.side = 4, .moves = 4, .min_looks = 23, .max_looks = 34},
    {.side = 4, .moves = 5, .min_looks = 35, .max_looks = 50},
    {.side = 5, .moves = 5, .min_looks = 51, .max_looks = 75},
    {.side = 5, .moves = 5, .min_looks = 76, .max_looks = 110},
    {.side = 5, .moves = 6, .min_looks = 111, .max_looks = 160},
    {.side = 6, .moves = 6, .min_looks = 161, .max_looks = 240},
    {.side = 6, .moves = 7, .min_looks = 241, .max_looks = 360},
}};

/// Plays a game that pushes the sum either up or down, and returns its final sum. Each pick is the
/// best of a random sample. The result makes a good target, because a target far from the starting
/// sum creates dead ends that the player can reason about.
int distant_final_sum(Position position, Random& random) {
    constexpr int sample_size = 16;
    const int direction = random.below(2) == 0 ? 1 : -1;
    while (!position.finished()) {
        const std::vector<Cell> choices = position.choices();
        std::array<Cell, sample_size> sample;
        for (Cell& pick : sample) pick = random.pick(choices);
        // The picked cell changes next, so a low digit there is good for going up.
        const auto gain = [&](Cell pick) {
            return direction * (position.sum_after(pick) - position.grid()[pick] / 2);
        };
        position.pick(std::ranges::max(sample, {}, gain));
    }
    return position.sum();
}

}  // namespace

Puzzle deal_practice(int rank, Random& random) {
    const auto [side, moves, min_looks, max_looks] = ranks.at(rank - 1);
    constexpr int min_distance_per_move = 3;
    const Size size{.rows = side, .columns = side};
    while (true) {
        // The target of 0 is a placeholder, which saves deal() from searching for one.
        Puzzle puzzle = deal({.size = size, .moves = moves, .target = 0}, random);
        puzzle.target = distant_final_sum(Position(puzzle), random);
        const int distance = std::abs(puzzle.target - puzzle.grid.sum());
        if (distance < min_distance_per_move * moves) continue;
        const int looks = careful_player_effort(puzzle, max_looks + 1, random);
        if (looks >= min_looks && looks <= max_looks) return puzzle;
    }
}

}  // namespace arcade::puzzle
