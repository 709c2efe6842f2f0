#include "logic/puzzle/greedy.hpp"

#include <cstdlib>
#include <limits>

#include "logic/puzzle/solver/problem.hpp"

namespace arcade::puzzle {
namespace {

using solver::Problem;
using solver::State;

struct Move {
    int a;
    int b;
};

/// Collects the moves that tie for nearest the target.
class NearestMoves {
public:
    void consider_moves_from(const State& state, const Problem& problem) {
        for (const int b : problem.choices(state)) {
            const int over = state.sum + problem.gain(state, b) - problem.target();
            // Of two sums equally far, the one that is over counts as a little farther.
            const int miss = 2 * std::abs(over) + (over > 0 ? 1 : 0);
            if (miss > least_miss_) continue;
            if (miss < least_miss_) moves_.clear();
            least_miss_ = miss;
            moves_.push_back({state.at, b});
        }
    }

    void clear() {
        moves_.clear();
        least_miss_ = std::numeric_limits<int>::max();
    }

    Move draw(Random& random) const { return random.pick(moves_); }

private:
    std::vector<Move> moves_;
    int least_miss_ = std::numeric_limits<int>::max();
};

NearestMoves nearest_openings(const Problem& problem) {
    NearestMoves openings;
    State state = problem.start();
    for (const int a : problem.choices(problem.start())) {
        const Problem::Undo undo = problem.pick(state, a);
        openings.consider_moves_from(state, problem);
        problem.take_back(state, undo);
    }
    return openings;
}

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

int greedy_wins(const Puzzle& puzzle, int games, Random& random) {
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
