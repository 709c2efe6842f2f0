#include "logic/puzzle/progress.hpp"

#include "tests/support/catch.hpp"

namespace arcade::puzzle {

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

TEST_CASE("a streak is not broken until a whole day has passed without play") {
    const auto day = [](int number) { return std::chrono::sys_days(std::chrono::days(number)); };
    const std::set played{day(1), day(3), day(4)};
    CHECK(streak_length(played, day(4)) == 2);
    CHECK(streak_length(played, day(5)) == 2);
    CHECK(streak_length(played, day(6)) == 0);
}

}  // namespace arcade::puzzle
