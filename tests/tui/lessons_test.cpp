// The levels that teach.
#include "tui/games/puzzle/lessons.hpp"

#include "logic/puzzle/levels.hpp"
#include "logic/puzzle/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/steps.hpp"

namespace arcade::test {

TEST_CASE("a newcomer is offered the first lesson, and a better try earns more stars") {
    Arcade arcade("");
    arcade.press("p Enter");
    CHECK_THAT(arcade.screen(), has("Level 1") && has("Pick a cell, then another"));
    arcade.press(steps::follow_two_hints);
    arcade.press("p");
    CHECK_THAT(arcade.screen(), !has("First lesson") && has("Next: level 2"));
    arcade.press("1");
    CHECK_THAT(arcade.screen(), has("★★·"));

    const puzzle::Picks line = hint(puzzle::Position(puzzle::level(1))).picks;
    arcade.press("Left Enter");  // Opens level 1 again.
    arcade.pick(name(line[0]) + " " + name(line[1]));
    arcade.press("x");  // Goes on to the next level.
    CHECK_THAT(arcade.screen(), has("Level 2"));
    arcade.press("Esc s");
    CHECK_THAT(arcade.screen(), has("★★★ ···"));
}

TEST_CASE("finishing the lessons is praised once, and nobody is then called new") {
    Arcade arcade("puzzle --level 1");
    for (int level = 1; level <= puzzle::lesson_count; ++level) {
        arcade.pick(name(hint(puzzle::Position(puzzle::level(level))).picks));
        CHECK(has("finished the lessons").match(arcade.screen()) ==
              (level == puzzle::lesson_count));
        arcade.press(level < puzzle::lesson_count ? "x" : "a");
    }
    CHECK_THAT(arcade.screen(), has("Practice, rank 1") && !has("New here"));
}

}  // namespace arcade::test
