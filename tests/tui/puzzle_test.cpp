#include "logic/puzzle/levels.hpp"
#include "logic/puzzle/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"

namespace arcade::test {

TEST_CASE("each B shows what A would become, and a big window the change in the sum too") {
    Arcade arcade("puzzle $DATA/boards/corner-case.puzzle", {GENERATE(50, 80), GENERATE(14, 24)});
    arcade.press("l Enter");
    CHECK_THAT(arcade.screen(), has("1(8)") && has("3(0)") && !has("+1"));
    arcade.app().set_window({120, 36}, curses::Charset::unicode, true);
    CHECK_THAT(arcade.screen(), has("(8) +1") && has("(0) -7") && has("start  b1   49"));
}

TEST_CASE("operations that are not shown are counted, and on target is not yet exact") {
    CHECK_THAT(Arcade("puzzle").screen(), has("more"));
    CHECK_THAT(Arcade("puzzle $DATA/boards/corner-case.puzzle --target 49").screen(),
               has("on target, not yet exact"));
}

TEST_CASE("a cell is picked by its name, and the sound stays off") {
    Arcade arcade("puzzle");
    arcade.press("g b3 Enter g B1 Enter");
    CHECK_THAT(arcade.screen(), has("Moves left 8"));
    arcade.press("?");
    CHECK_THAT(arcade.screen(), has("so far: b3 b1") && has("sound off"));
}

TEST_CASE("the review finds the losing move, and the game can be tried again from it") {
    Arcade arcade("puzzle $DATA/boards/corner-case.puzzle");
    arcade.press("g b1 Enter g b2 Enter g d2 Enter g c2 Enter g a2 Enter wait");
    CHECK_THAT(arcade.screen(), has("Move 4 lost it"));
    arcade.press("e Enter");
    CHECK_THAT(arcade.screen(), has("Moves left 1"));
    arcade.press("g c1 Enter");
    CHECK_THAT(arcade.screen(), has("Exact!") && has("Second try.") && has("help."));
}

TEST_CASE("a newcomer is offered the first lesson, and a better try earns more stars") {
    Arcade arcade("");
    arcade.press("p Enter");
    CHECK_THAT(arcade.screen(), has("Level 1") && has("Make the digits add up"));
    arcade.press("H Enter H Enter p");
    CHECK_THAT(arcade.screen(), !has("First lesson") && has("Next up: level 2"));
    arcade.press("1");
    CHECK_THAT(arcade.screen(), has("★★·"));

    const puzzle::Line line = hint(puzzle::Position(puzzle::level(1))).line;
    arcade.press("Left Enter g " + name(line[0]) + " Enter g " + name(line[1]) + " Enter x");
    CHECK_THAT(arcade.screen(), has("Level 2"));
    arcade.press("Esc s");
    CHECK_THAT(arcade.screen(), has("★★★ ···"));
}

TEST_CASE("the smallest window shows the whole of a preset's board at the end") {
    Arcade arcade("puzzle --date 2026-12-25", {50, 14});
    arcade.press("Enter l Enter l Enter l Enter l Enter l Enter wait");
    CHECK_THAT(arcade.screen(), has("Main menu") && !has("▼"));
}

TEST_CASE("a continued game still counts for its difficulty") {
    Arcade arcade("puzzle --size 1x2 --difficulty easy");
    arcade.press("H Enter H Enter Esc c H Enter H Enter Esc s");
    CHECK_THAT(arcade.screen(), has("Exact on easy: 1 of 1"));
}

TEST_CASE("a setting that waits for the next game says so") {
    Arcade arcade("puzzle");
    arcade.press("m Down 4x4 Enter Esc");
    CHECK_THAT(arcade.screen(), has("waits for the next new game"));
}

}  // namespace arcade::test
