#include "logic/puzzle/progress.hpp"

#include "logic/base/random.hpp"
#include "tests/support/catch.hpp"

namespace arcade::puzzle {
namespace {

PracticeResult random_result(Random& random) {
    return random.pick(std::array{PracticeResult::solved, PracticeResult::solved,
                                  PracticeResult::solved_with_help, PracticeResult::missed,
                                  PracticeResult::missed});
}

}  // namespace

TEST_CASE("exact earns 3 stars, or 2 with help, under earns 1, and over earns none") {
    CHECK(stars_for({Outcome::exact}) == 3);
    CHECK(stars_for({.outcome = Outcome::exact, .had_help = true}) == 2);
    CHECK(stars_for({Outcome::under}) == 1);
    CHECK(stars_for({Outcome::over}) == 0);
}

TEST_CASE("a level keeps its best stars, and is solved only by an exact result") {
    LevelStars stars;
    stars.add(1, 2);
    stars.add(1, 0);
    stars.add(2, 1);
    CHECK(stars.total() == 3);
    CHECK(stars.next_level() == 2);
}

TEST_CASE("a rank moves one step, and stays from 1 to 12") {
    CHECK(rank_after(4, 4, PracticeResult::solved) == 5);
    CHECK(rank_after(4, 3, PracticeResult::solved) == 4);
    CHECK(rank_after(4, 4, PracticeResult::solved_with_help) == 4);
    CHECK(rank_after(4, 4, PracticeResult::missed) == 3);
    CHECK(rank_after(1, 1, PracticeResult::missed) == 1);
    CHECK(rank_after(12, 12, PracticeResult::solved) == 12);
}

TEST_CASE("a miss counts only on a board of the player's rank, and a harder win skips ranks") {
    CHECK(rank_after(4, 3, PracticeResult::missed) == 4);
    CHECK(rank_after(4, 7, PracticeResult::missed) == 4);
    CHECK(rank_after(4, 7, PracticeResult::solved) == 8);
}

TEST_CASE(
    "the starting rank counts only the levels after the lessons that were solved without help") {
    LevelStars stars;
    for (int level = 1; level <= level_count; ++level) stars.add(level, most_stars - 1);
    for (int level = 1; level <= lesson_count; ++level) stars.add(level, most_stars);
    CHECK(starting_rank(stars) == 1);
    for (int level = 1; level <= level_count; ++level) stars.add(level, most_stars);
    CHECK(starting_rank(stars) == top_rank);
}

TEST_CASE("joining two histories gives the higher of their ranks, however their games alternate") {
    for (int seed = 0; seed < 2000; ++seed) {
        Random random(seed);
        std::array own_ranks{1, 1};
        PracticeRank joined;
        for (int boards_left = random.between(1, 60); boards_left > 0; --boards_left) {
            const std::size_t history = random.below(2);
            const int board_rank = own_ranks.at(history);
            const PracticeResult result = random_result(random);
            joined.add(history, board_rank, result);
            own_ranks.at(history) = rank_after(board_rank, board_rank, result);
        }
        CAPTURE(seed);
        REQUIRE(joined.value() == std::ranges::max(own_ranks));
    }
}

TEST_CASE("a rank that came from another history can be lost by missing") {
    PracticeRank joined;
    for (int rank = 1; rank <= 4; ++rank) joined.add(1, rank, PracticeResult::solved);
    joined.add(0, 5, PracticeResult::missed);
    CHECK(joined.value() == 4);
    joined.add(0, 4, PracticeResult::missed);
    CHECK(joined.value() == 3);
}

TEST_CASE("no history has a lower rank than it had in release 2.0") {
    for (int seed = 0; seed < 500; ++seed) {
        Random random(seed);
        int released_rank = 1;
        PracticeRank rank;
        for (int board = 0; board < 40; ++board) {
            const bool is_from_a_save = random.below(4) == 0;
            const int board_rank = is_from_a_save ? random.between(1, top_rank) : released_rank;
            const PracticeResult result = random_result(random);
            rank.add(0, board_rank, result);
            // That release moved one step for every miss, and for a win on any but an easier board.
            if (result == PracticeResult::missed) released_rank = std::max(released_rank - 1, 1);
            if (result == PracticeResult::solved && board_rank >= released_rank)
                released_rank = std::min(released_rank + 1, top_rank);
            CAPTURE(seed, board);
            REQUIRE(rank.value() >= released_rank);
        }
    }
}

TEST_CASE("a streak is not broken until a whole day has passed without play") {
    const auto day = [](int number) { return std::chrono::sys_days(std::chrono::days(number)); };
    const std::set played{day(1), day(3), day(4)};
    CHECK(streak_length(played, day(4)) == 2);
    CHECK(streak_length(played, day(5)) == 2);
    CHECK(streak_length(played, day(6)) == 0);
}

}  // namespace arcade::puzzle
