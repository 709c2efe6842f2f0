#include "logic/puzzle/levels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "logic/puzzle/greedy.hpp"
#include "logic/puzzle/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exhaustive.hpp"

namespace arcade::puzzle {
namespace {

TEST_CASE("every level can be solved exactly") {
    for (int number = 1; number <= level_count; ++number) {
        CAPTURE(number);
        const Puzzle puzzle = level(number);
        CHECK(std::ssize(puzzle.grid.digits) == puzzle.grid.size.cells());
        CHECK(puzzle.grid.sum() != puzzle.target);
        CHECK(hint(Position(puzzle)).sum == puzzle.target);
    }
}

TEST_CASE("in each block of five levels, a smaller share of the possible games wins") {
    std::array<double, level_count / 5> shares{};
    for (int number = 1; number <= level_count; ++number) {
        const Position start(level(number));
        const Size size = start.grid().size;
        const double lines =
            size.cells() * std::pow(size.rows + size.columns - 2, start.moves_left());
        shares.at((number - 1) / 5) += winning_lines(start) / lines;
    }
    CAPTURE(shares);
    CHECK(std::ranges::is_sorted(shares, std::greater()));
}

TEST_CASE("the greedy player ends exact in under 2% of games on the last ten levels") {
    Random random(1);
    for (int number = level_count - 9; number <= level_count; ++number) {
        CHECK(greedy_player_wins(level(number), 500, random) < 10);
    }
}

TEST_CASE("the daily puzzle grows harder from Monday to Sunday") {
    const std::chrono::sys_days monday = std::chrono::year(2027) / 1 / 4;
    Random random(1);
    std::array<int, 7> wins{};
    for (int day = 0; day < 7 * 260; ++day) {
        wins.at(day % 7) += greedy_player_wins(daily(monday + std::chrono::days(day)), 20, random);
    }
    CAPTURE(wins);
    CHECK(std::ranges::is_sorted(wins, std::greater()));
}

}  // namespace
}  // namespace arcade::puzzle
