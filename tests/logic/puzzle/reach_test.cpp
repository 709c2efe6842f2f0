#include "logic/puzzle/reach.hpp"

#include "logic/puzzle/difficulty.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exhaustive.hpp"

namespace arcade::puzzle {

TEST_CASE("a digit can rise only to 9 and fall only to 0, and dividing never adds") {
    using enum Operation;
    CHECK(reach_of(std::array{multiply, add}, 8) == Reach{.max_decrease = 17, .max_increase = 10});
    CHECK(reach_of(std::array{divide, subtract, divide}, 3) ==
          Reach{.max_decrease = 21, .max_increase = 9});
}

TEST_CASE("no pick that could still end exact is marked as a dead end") {
    Random random(1);
    int marked = 0;
    int winning = 0;
    for (int game = 0; game < 1500; ++game) {
        const Size size{random.between(1, 3), random.between(2, 4)};
        Puzzle puzzle = deal({.size = size, .moves = random.between(1, 4), .target = 0}, random);
        puzzle.target =
            std::clamp(puzzle.grid.sum() + random.between(-20, 20), 0, max_target(size));
        for (Position position(puzzle); !position.finished();
             position.pick(random.pick(position.choices()))) {
            for (const Cell cell : position.choices()) {
                Position next = position;
                next.pick(cell);
                const bool can_win = best_sum(next) == puzzle.target;
                winning += can_win ? 1 : 0;
                if (!is_dead_end(position, cell)) continue;
                ++marked;
                REQUIRE_FALSE(can_win);
            }
        }
    }
    CHECK(marked > 1000);
    CHECK(winning > 1000);
}

}  // namespace arcade::puzzle
