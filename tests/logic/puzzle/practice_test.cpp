#include "logic/puzzle/practice.hpp"

#include "logic/puzzle/careful.hpp"
#include "logic/puzzle/solver/solver.hpp"
#include "tests/support/catch.hpp"

namespace arcade::puzzle {

TEST_CASE("each rank of Practice can be solved exactly, and takes more thought than the last") {
    int last_median = 0;
    for (int rank = 1; rank <= top_rank; ++rank) {
        CAPTURE(rank);
        std::array<int, 21> looks{};
        Random random(rank);
        for (int& count : looks) {
            const Puzzle puzzle = deal_practice(rank, random);
            CHECK(hint(Position(puzzle)).sum == puzzle.target);
            count = careful_player_effort(puzzle, 5000, random);
        }
        std::ranges::sort(looks);
        CHECK(looks[10] > last_median);
        last_median = looks[10];
    }
    CHECK(last_median > 200);
}

}  // namespace arcade::puzzle
