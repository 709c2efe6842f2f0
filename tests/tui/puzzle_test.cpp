#include "logic/puzzle/levels.hpp"
#include "logic/puzzle/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/steps.hpp"

namespace arcade::test {

TEST_CASE("each B shows what A would become, and the change in the sum where there is room") {
    Arcade arcade("puzzle $DATA/boards/corner-case.puzzle", {50, 14});
    arcade.press("l Enter");
    CHECK_THAT(arcade.screen(), has("1(8)") && has("3(0)"));
    arcade.app().set_window(GENERATE(curses::Extent{80, 24}, curses::Extent{120, 36}),
                            curses::Charset::unicode, true);
    CHECK_THAT(arcade.screen(), has("(8)") && has("+1") && has("(0)") && has("−7"));
}

TEST_CASE("on the target with moves left is not yet exact") {
    CHECK_THAT(Arcade("puzzle $DATA/boards/corner-case.puzzle --target 49").screen(),
               has("on target") && !has("exact"));
}

TEST_CASE("a cell is picked by its name, and the sound stays off") {
    Arcade arcade("puzzle");
    arcade.press("g b3 Enter g B1 Enter");
    CHECK_THAT(arcade.screen(), has("Moves left 8"));
    arcade.press("?");
    CHECK_THAT(arcade.screen(), has("so far: b3 b1") && has("turn sound on"));
}

TEST_CASE("the review finds the losing move, and the game can be tried again from it") {
    Arcade arcade("puzzle $DATA/boards/corner-case.puzzle");
    arcade.pick("b1 b2 d2 c2 a2");
    arcade.press("wait");
    CHECK_THAT(arcade.screen(), has("After move 4, you could no longer hit"));
    arcade.press("e Enter");
    CHECK_THAT(arcade.screen(), has("Moves left 1"));
    arcade.press("g c1 Enter");
    CHECK_THAT(arcade.screen(), has("Exact!") && has("Second try.") && has("help."));
}

TEST_CASE("the smallest window shows the whole of a preset's board at the end") {
    Arcade arcade("puzzle --date 2026-12-25", {50, 14});
    const std::string pick_the_cell_to_the_right = "l Enter";
    arcade.press("Enter");
    for (int move = 0; move < 5; ++move) arcade.press(pick_the_cell_to_the_right);
    arcade.press("wait");
    CHECK_THAT(arcade.screen(), has("Main menu") && !has("▼"));
}

TEST_CASE("a continued game still counts for its difficulty") {
    Arcade arcade("puzzle --size 1x2 --difficulty easy");
    const std::string leave_and_continue = "Esc c";
    const std::string leave_and_open_the_scores = "Esc s";
    arcade.press(steps::follow_two_hints);
    arcade.press(leave_and_continue);
    arcade.press(steps::follow_two_hints);
    arcade.press(leave_and_open_the_scores);
    CHECK_THAT(arcade.screen(), has("Easy      " + repeat("━", 16) + "  1 of 1"));
}

TEST_CASE("a helped ending says so, and an unaided game refuses help") {
    Arcade helped("puzzle --size 1x2 --moves 1");
    helped.press("H Enter H Enter");
    CHECK_THAT(helped.screen(), has("You had help."));
    Arcade unaided("puzzle --unaided");
    unaided.press("H");
    CHECK_THAT(unaided.screen(), has("no hints"));
}

TEST_CASE("pointing shows what a move would do, and makes none") {
    Arcade arcade("puzzle $DATA/boards/corner-case.puzzle");
    arcade.press("l Enter");
    arcade.hover("1(8)");
    CHECK_THAT(arcade.screen(),
               has("b1 becomes 8, because 7 + 1 is 8.") && has("7→8") && has("Moves left 4"));
}

}  // namespace arcade::test
