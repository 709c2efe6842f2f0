#include "logic/puzzle/solver/solver.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "logic/puzzle/difficulty.hpp"
#include "logic/puzzle/solver/beam.hpp"
#include "logic/puzzle/solver/bound.hpp"
#include "logic/puzzle/solver/depth_first.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exhaustive.hpp"

namespace arcade::puzzle {
namespace {

Puzzle aiming_at(int target, Size size, int moves, int seed) {
    Random random(seed);
    return deal({.size = size, .moves = moves, .target = target}, random);
}

Position too_high(Size size, int moves, int seed) {
    return Position(aiming_at(9 * size.cells(), size, moves, seed));
}

/// Returns a random puzzle that is small enough for exhaustive search. Its target is near the
/// starting sum, or else too high or too low to reach.
Puzzle small_puzzle(Random& random) {
    struct Shape {
        Size size;
        int most_moves;
    };
    constexpr std::array shapes{Shape{{1, 2}, 30}, Shape{{1, 3}, 10}, Shape{{1, 6}, 4},
                                Shape{{5, 1}, 5},  Shape{{2, 2}, 10}, Shape{{2, 3}, 6},
                                Shape{{3, 3}, 5},  Shape{{4, 3}, 4}};
    const auto [size, most_moves] = random.pick(shapes);
    const int moves = random.between(1, most_moves);
    Puzzle puzzle =
        deal({.size = size, .moves = moves, .target = 0, .mixed_operations = random.below(4) > 0},
             random);
    puzzle.target = std::clamp(puzzle.grid.sum() + random.between(-25, 25), 0, 9 * size.cells());
    return puzzle;
}

/// Returns random legal picks, from none at all up to all but the last pick of the game.
Picks random_opening(const Puzzle& puzzle, Random& random) {
    Picks played;
    const int most = random.below(2) == 0 ? 1 : static_cast<int>(puzzle.operations.size());
    for (int picks = random.between(0, most); picks > 0; --picks) {
        played.push_back(random.pick(Position(puzzle, played).choices()));
    }
    return played;
}

Position after(Position position, Cell cell) {
    position.pick(cell);
    return position;
}

bool plays_out(Position position, const Solution& solution) {
    for (const Cell cell : solution.picks) {
        if (!position.can_pick(cell)) return false;
        position.pick(cell);
    }
    return position.finished() && position.sum() == solution.sum;
}

int penalty_of(const Solution& solution, const Position& position) {
    return penalty(solution.sum, position.target());
}

/// Returns how near to the target a first move can get, among the moves that can still end on
/// `sum`.
int nearest_opening(const Position& position, int sum) {
    int nearest = std::numeric_limits<int>::max();
    for (const Cell cell : position.choices()) {
        const Position next = after(position, cell);
        if (!position.current()) {
            nearest = std::min(nearest, nearest_opening(next, sum));
        } else if (best_sum(next) == sum) {
            nearest = std::min(nearest, std::abs(next.sum() - next.target()));
        }
    }
    return nearest;
}

bool never_stop(const Solution& /*best_so_far*/) {
    return true;
}

}  // namespace

TEST_CASE("hints on small boards are proven, and agree with exhaustive search") {
    std::array<int, 3> outcomes{};
    for (int seed = 0; seed < 4000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Puzzle puzzle = small_puzzle(random);
        const Position position(puzzle, random_opening(puzzle, random));
        const Solution best = hint(position);
        REQUIRE(best.proven);
        REQUIRE(plays_out(position, best));
        REQUIRE(best.sum == best_sum(position));
        ++outcomes[static_cast<int>(outcome(best.sum, puzzle.target))];
    }
    CHECK(std::ranges::min(outcomes) > 500);
}

TEST_CASE("proofs that rely on the bound agree with exhaustive search") {
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const int target = std::array{0, 15, 65, 81}[seed % 4];
        const Position position(aiming_at(target, {3, 3}, 8, seed), {{1, 1}});
        const Solution best = solve(position, never_stop);
        REQUIRE(best.proven);
        REQUIRE(plays_out(position, best));
        REQUIRE(best.sum == best_sum(position));
    }
}

TEST_CASE("no solution is better than the bound, after any number and kind of sweeps") {
    for (int seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Puzzle puzzle = small_puzzle(random);
        const int sign = random.pick(std::array{+1, -1});
        puzzle.target = sign > 0 ? 9 * puzzle.grid.size.cells() : 0;
        Position position(puzzle);
        const solver::Problem problem(position);
        solver::Bound bound(problem, sign);
        const std::array pricings{solver::Pricing::plain(), solver::Pricing::strict(),
                                  solver::Pricing::soft(random.between(1, solver::one_point))};
        solver::Budget budget(random.between(0, 20) * bound.estimated_sweep_work(pricings[0]) + 1);
        for (int sweeps = random.between(0, 8); sweeps > 0; --sweeps) {
            bound.sweep(random.pick(pricings), budget);
        }

        std::vector<solver::FixedPoint> bounds;
        for (solver::State state = problem.start(); !problem.finished(state);) {
            bound.look_up(state, bounds);
            const Picks choices = problem.to_picks(problem.choices(state));
            const int choice = random.below(static_cast<int>(choices.size()));
            position.pick(choices[choice]);
            problem.pick(state, problem.choices(state)[choice]);
            REQUIRE(bounds[choice] >= sign * best_sum(position) * solver::one_point);
        }
    }
}

TEST_CASE("hundreds of soft sweeps over the longest game do not inflate the bound") {
    const Size size = GENERATE(Size{1, 3}, Size{2, 2});
    const int sign = GENERATE(+1, -1);
    const solver::Problem problem(too_high(size, max_moves, 1));
    solver::Bound bound(problem, sign);
    solver::Budget budget(solver::unlimited_work);
    for (int sweep = 0; sweep < 200; ++sweep) bound.sweep(solver::Pricing::soft(800), budget);

    std::vector<solver::FixedPoint> bounds;
    bound.look_up(problem.start(), bounds);
    CHECK(std::abs(std::ranges::max(bounds)) < 9 * max_moves * solver::one_point);
}

TEST_CASE("a proof that is paused while the bounds and the goal change misses no solution") {
    int pauses = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Position position(small_puzzle(random));
        const solver::Problem problem(position);
        solver::PickRanker ranker(problem);
        solver::SearchGoal goal;
        solver::Budget budget(solver::unlimited_work);
        solver::DepthFirst proof(problem, ranker, goal, budget);
        while (!proof.resume(random.between(1, 20) * ranker.listing_cost())) {
            ++pauses;
            if (random.below(8) > 0) continue;
            ranker.tighten(solver::millisecond / 4, solver::SweepKind::soft, budget);
            solver::beam_search(problem, ranker, goal, 2, budget);
        }
        REQUIRE(plays_out(position, goal.best));
        REQUIRE(goal.best.sum == best_sum(position));
    }
    CHECK(pauses > 1000);
}

TEST_CASE("among equally good solutions, a hint takes the one that starts nearest the target") {
    for (int seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Puzzle puzzle = small_puzzle(random);
        const Position position(puzzle, random_opening(puzzle, random));
        const Solution best = hint(position);
        Position opened = after(position, best.picks[0]);
        if (!position.current()) opened.pick(best.picks[1]);
        REQUIRE(std::abs(opened.sum() - puzzle.target) == nearest_opening(position, best.sum));
    }
}

TEST_CASE("when every ending is over the target, the lowest sum is best") {
    const Grid grid{{2, 3}, {9, 9, 9, 9, 9, 9}};
    const Puzzle nines{.grid = grid, .target = 5, .operations = std::vector(2, Operation::add)};
    // 9 + 9 leaves an 8, and then 9 + 8 a 7.
    const Solution best = hint(Position(nines));
    CHECK(best.sum == 51);
    CHECK(best.proven);
}

TEST_CASE("a finished game has an empty, proven solution") {
    const Position finished(aiming_at(5, {1, 2}, 1, 1), {{0, 0}, {0, 1}});
    const Solution nothing_left{.sum = finished.sum(), .proven = true};
    CHECK(hint(finished) == nothing_left);
    CHECK(solve(finished, never_stop) == nothing_left);
}

TEST_CASE("a hint is a complete, legal solution on the longest games") {
    const Size size = GENERATE(Size{1, 2}, Size{26, 1}, Size{3, 3}, Size{26, 26});
    const Position position = too_high(size, max_moves, 1);
    const Solution best = hint(position);
    CHECK(plays_out(position, best));
    CHECK(hint(position) == best);
}

// These values are a record, not a rule: renew them when the search is changed on purpose.
TEST_CASE("a seed gives the same target and unproven hint with every compiler") {
    Random random(7);
    CHECK(deal({}, random).target == 161);
    const Solution best = hint(too_high({9, 9}, 60, 1));
    CHECK(best.sum == 616);
    CHECK_THAT(name(best.picks), has("i4 i2 i8 i9 i7 a7"));
}

TEST_CASE("a hint never ends worse than a solution promised earlier") {
    Position position = too_high({12, 12}, 200, 1);
    int calls = 0;
    Solution promised = solve(position, [&](const Solution&) { return ++calls < 400; });
    REQUIRE(promised.sum > hint(position).sum);
    for (int pick = 0; pick < 5; ++pick) {
        const Solution next = hint(position, promised.picks);
        REQUIRE(plays_out(position, next));
        REQUIRE(next.sum >= promised.sum);
        promised = next;
        position.pick(promised.picks.front());
        promised.picks.erase(promised.picks.begin());
    }
}

TEST_CASE("a hint improves on a poor solution that was promised earlier") {
    const Puzzle puzzle = aiming_at(81, {3, 3}, 3, 1);
    const Position position(puzzle);
    const Solution best = hint(position, {{0, 0}, {0, 1}, {0, 0}, {0, 1}});
    CHECK(best.proven);
    CHECK(best.sum == best_sum(position));
}

TEST_CASE("solve stopped at once is unproven, and no worse than a hint") {
    const Position position = too_high({26, 26}, 100, 1);
    int calls = 0;
    const Solution best = solve(position, [&](const Solution&) { return ++calls == 0; });
    CHECK(calls == 1);
    CHECK_FALSE(best.proven);
    CHECK(plays_out(position, best));
    CHECK(penalty_of(best, position) <= penalty_of(hint(position), position));
}

TEST_CASE("solve reports complete solutions that only get better") {
    const Position position = too_high({9, 9}, 100, 1);
    std::vector<Solution> reports;
    solve(position, [&](const Solution& best_so_far) {
        reports.push_back(best_so_far);
        return reports.size() < 100;
    });
    CHECK(std::ranges::all_of(reports,
                              [&](const Solution& best) { return plays_out(position, best); }));
    CHECK(std::ranges::is_sorted(reports, {}, &Solution::sum));
    CHECK(reports.front().sum < reports.back().sum);
}

TEST_CASE("solve soon proves the maximum and the minimum of most long 6x6 games") {
    const auto proofs_in_ten = [](int target, int moves, int most_calls) {
        int proofs = 0;
        for (int seed = 0; seed < 10; ++seed) {
            int calls = 0;
            const auto for_a_while = [&](const Solution&) { return ++calls < most_calls; };
            const Position position(aiming_at(target, {6, 6}, moves, seed));
            if (solve(position, for_a_while).proven) ++proofs;
        }
        return proofs;
    };
    CHECK(proofs_in_ten(9 * 36, 20, 1000) >= 9);
    CHECK(proofs_in_ten(9 * 36, 28, 400) >= 8);
    CHECK(proofs_in_ten(0, 20, 100) >= 9);
}

}  // namespace arcade::puzzle
