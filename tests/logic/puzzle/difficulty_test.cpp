#include "logic/puzzle/difficulty.hpp"

#include <algorithm>

#include "logic/puzzle/greedy.hpp"
#include "logic/puzzle/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exhaustive.hpp"

namespace arcade::puzzle {
namespace {

Puzzle dealt(const Settings& settings, int seed) {
    Random random(seed);
    return deal(settings, random);
}

/// Returns how many of 100 games the greedy player wins on a board with one row.
int wins_in_100(const std::vector<Digit>& row, const std::vector<Operation>& operations,
                int target) {
    const Grid grid{{1, static_cast<int>(row.size())}, row};
    Random random(1);
    return greedy_player_wins({grid, target, operations}, 100, random);
}

bool allows_another_sum(Puzzle puzzle) {
    return std::ranges::any_of(std::array{0, 9 * puzzle.grid.size.cells()}, [&](int extreme) {
        puzzle.target = extreme;
        return best_sum(Position(puzzle)) != puzzle.grid.sum();
    });
}

}  // namespace

TEST_CASE("difficulty sets the moves, which grow with the board") {
    CHECK(default_moves(Difficulty::easy, {6, 6}) == 12);
    CHECK(default_moves(Difficulty::medium, {6, 6}) == 9);
    CHECK(default_moves(Difficulty::hard, {6, 6}) == 6);
    CHECK(default_moves(Difficulty::hard, {1, 2}) >= 1);
    CHECK(default_moves(Difficulty::hard, {26, 26}) > default_moves(Difficulty::hard, {9, 9}));
    CHECK(name(Difficulty::medium) == "medium");
}

TEST_CASE("the greedy player chooses the first pick with the first move") {
    // Only 9 + 1, which leaves a 0, brings 14 down to 5.
    CHECK(wins_in_100({9, 1, 4}, {Operation::add}, 5) == 100);
}

TEST_CASE("the greedy player takes the nearest sum, even into a dead end") {
    // 1 + 2 makes the sum 5, and the game ends on 8. The farther 4, by 2 + 1, would lead to 7.
    CHECK(wins_in_100({1, 2}, {Operation::add, Operation::add}, 7) == 0);
}

TEST_CASE("the greedy player breaks a tie by staying under") {
    // 5 + 3 makes the sum 11, which leads to 12. 3 + 5 makes it 13, which leads to 8.
    CHECK(wins_in_100({5, 3}, {Operation::add, Operation::multiply}, 12) == 100);
}

TEST_CASE("the greedy player's share of exact endings falls with the difficulty") {
    struct Band {
        Difficulty difficulty;
        int least_percent;
        int most_percent;
    };
    const Band band = GENERATE(Band{Difficulty::easy, 55, 100}, Band{Difficulty::medium, 20, 40},
                               Band{Difficulty::hard, 0, 8});
    constexpr int games = 300;
    int wins = 0;
    int above = 0;
    for (int seed = 0; seed < games; ++seed) {
        Random random(seed);
        const Puzzle puzzle = deal({band.difficulty}, random);
        wins += greedy_player_wins(puzzle, 1, random);
        if (puzzle.target > puzzle.grid.sum()) ++above;
    }
    CHECK(100 * wins >= band.least_percent * games);
    CHECK(100 * wins <= band.most_percent * games);
    CHECK(std::min(above, games - above) >= games / 4);
}

TEST_CASE("following proven hints from the first pick ends exact") {
    const Size size = GENERATE(Size{1, 2}, Size{7, 1}, Size{2, 2}, Size{6, 6});
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(size.rows, size.columns, seed);
        Position position(dealt({.difficulty = all_difficulties[seed % 3],
                                 .size = size,
                                 .mixed_operations = seed % 4 > 0},
                                seed));
        REQUIRE(position.target() != position.sum());
        while (!position.finished()) {
            const Solution best = hint(position);
            REQUIRE(best.proven);
            position.pick(best.picks.front());
        }
        REQUIRE(position.sum() == position.target());
    }
}

TEST_CASE("the first hint hits the target on any size and length") {
    const Size size = GENERATE(Size{1, 2}, Size{1, 26}, Size{3, 3}, Size{26, 26});
    const int moves = GENERATE(1, 40, max_moves);
    for (const Difficulty difficulty : all_difficulties) {
        CAPTURE(size.rows, size.columns, moves, name(difficulty));
        const Puzzle puzzle = dealt({difficulty, size, moves}, 1);
        CHECK(puzzle.target != puzzle.grid.sum());
        CHECK(hint(Position(puzzle)).sum == puzzle.target);
    }
}

TEST_CASE("a board has a target if and only if its sum can change") {
    int refused = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Puzzle puzzle = deal({.size = {2, 2}, .moves = random.between(1, 4), .target = 0}, random);
        for (Digit& digit : puzzle.grid.digits) digit = random.pick(std::array{0, 0, 1, 5});
        const auto target =
            choose_target(puzzle.grid, puzzle.operations, random.pick(all_difficulties));
        REQUIRE(target.has_value() == allows_another_sum(puzzle));
        if (!target) ++refused;
    }
    CHECK(refused > 50);
}

TEST_CASE("a dealt target follows from the board alone") {
    const Puzzle puzzle = dealt({Difficulty::hard}, 7);
    CHECK(dealt({Difficulty::hard}, 7) == puzzle);
    CHECK(choose_target(puzzle.grid, puzzle.operations, Difficulty::hard) == puzzle.target);
}

TEST_CASE("what the settings fix is dealt as given") {
    const Puzzle puzzle =
        dealt({.size = {2, 5}, .moves = 3, .target = 90, .mixed_operations = false}, 1);
    CHECK(puzzle.grid.size == Size{2, 5});
    CHECK(puzzle.operations == std::vector(3, Operation::add));
    CHECK(puzzle.target == 90);
}

}  // namespace arcade::puzzle
