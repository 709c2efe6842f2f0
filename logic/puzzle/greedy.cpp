#include "logic/puzzle/greedy.hpp"

#include <cstdlib>
#include <limits>

#include "logic/puzzle/solver/problem.hpp"

namespace arcade::puzzle {
namespace {

using solver::Problem;
using solver::State;

/// A move from the current cell `a` to the picked cell `b`, both given as cell numbers.
struct Move {
    int a;
    int b;
};

/// Collects the moves that leave the sum nearest the target. There are several if they tie.
class NearestMoves {
public:
    /// Compares every legal move from `state` with the moves collected so far, and keeps the best.
    void consider_moves_from(const State& state, const Problem& problem) {
        for (const int b : problem.choices(state)) {
            const int excess = state.sum + problem.gain(state, b) - problem.target();
            // If two sums are equally far from the target, the one that is over it ranks worse.
            const int miss = 2 * std::abs(excess) + (excess > 0 ? 1 : 0);
            if (miss > smallest_miss_) continue;
            if (miss < smallest_miss_) moves_.clear();
            smallest_miss_ = miss;
            moves_.push_back({.a = state.current, .b = b});
        }
    }

    void clear() {
        moves_.clear();
        smallest_miss_ = std::numeric_limits<int>::max();
    }

    /// Returns one of the collected moves at random.
    Move draw(Random& random) const { return random.pick(moves_); }

private:
    std::vector<Move> moves_;
    int smallest_miss_ = std::numeric_limits<int>::max();
};

/// Returns the best first moves, out of those that follow every possible first pick.
NearestMoves nearest_openings(const Problem& problem) {
    NearestMoves openings;
    State state = problem.start();
    for (const int a : problem.choices(problem.start())) {
        const Problem::UndoRecord record = problem.pick(state, a);
        openings.consider_moves_from(state, problem);
        problem.undo(state, record);
    }
    return openings;
}

/// Plays one greedy game that begins with `opening`, and returns its final sum.
int final_sum(const Problem& problem, Move opening, Random& random) {
    State state = problem.start();
    problem.pick(state, opening.a);
    problem.pick(state, opening.b);
    NearestMoves nearest;
    while (!problem.finished(state)) {
        nearest.clear();
        nearest.consider_moves_from(state, problem);
        problem.pick(state, nearest.draw(random).b);
    }
    return state.sum;
}

}  // namespace

int greedy_player_wins(const Puzzle& puzzle, int games, Random& random) {
    const Problem problem{Position(puzzle)};
    const NearestMoves openings = nearest_openings(problem);
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        const Move opening = openings.draw(random);
        if (final_sum(problem, opening, random) == puzzle.target) ++wins;
    }
    return wins;
}

}  // namespace arcade::puzzle
