// Tests the explanations that the puzzle shows during play, and the answers that its ending hides.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"

namespace arcade::test {

TEST_CASE("a pick that is a dead end is marked with the reason, unless unaided") {
    // The sum is 65. After a2 it is 69, and the 8 there can rise by 1, and one more digit by 9.
    const bool unaided = GENERATE(false, true);
    Arcade arcade(unaided ? "puzzle --level 12 --unaided" : "puzzle --level 12");
    arcade.pick("b3 a3");
    arcade.press("Up");
    CHECK_THAT(arcade.screen(), has("You would still need 12.") && has("A→6 +4"));
    CHECK(has("From an 8, two moves can add 10 at most.").match(arcade.screen()) == !unaided);
    CHECK(has("8 !").match(arcade.screen()) == !unaided);
}

TEST_CASE("each move has a line, with what it did or the most that it can do") {
    Arcade arcade("puzzle --level 12");
    arcade.pick("b3 a3");
    arcade.press("Up");
    CHECK_THAT(arcade.screen(),
               has("b3 → 8") && has("a3 → 6") && has("up to +1") && has("up to +9"));
}

TEST_CASE("every operation can be seen, a page at a time if there are very many") {
    const auto [arguments, moves] =
        GENERATE(std::pair{"--date 2026-12-27", 12}, std::pair{"--moves 60", 60});
    Arcade arcade(std::string("puzzle ") + arguments);
    const curses::Picture picture = arcade.app().draw();
    int signs = 0;
    for (int y = 0; y < 19; ++y) {
        for (int x = 55; x < 79; ++x) {
            const bool is_sign =
                std::u32string_view(U"+−×÷").find(picture.at({x, y}).characters.front()) !=
                std::u32string_view::npos;
            if (is_sign && picture.at({x + 1, y}).characters.front() == ' ') ++signs;
        }
    }
    CHECK(signs == moves);

    Arcade longest("puzzle --moves 999");
    for (int page = 0; !has(" to 999").match(longest.screen()); ++page) {
        REQUIRE(page < 20);
        longest.press("]");
    }
}

TEST_CASE("after a miss, Try again comes first, and no better pick or harder game is named") {
    Arcade arcade("puzzle --level 8");
    arcade.pick("a1 b1 c1 c2");
    arcade.press("wait");
    CHECK_THAT(arcade.selected_line(), has("Try again"));
    CHECK_THAT(arcade.screen(), has("Your first pick cost you") && !has("you took") &&
                                    !has("lost") && !has("Next level"));
    arcade.press("e");
    CHECK_THAT(arcade.screen(), has("you took a1, and"));
    Arcade dealt("puzzle");
    dealt.pick("a1 b1 a1 b1 a1 b1 a1 b1 a1 b1");
    CHECK_THAT(dealt.selected_line(), has("Try again"));
    CHECK_THAT(dealt.screen(), !has("harder"));
}

TEST_CASE("the result to share has its symbols and the number of undone moves, and c copies it") {
    Arcade arcade("puzzle --date 2026-12-23");
    arcade.pick("a1 b1");
    arcade.press("u");
    arcade.pick("b1 c1 d1");
    arcade.restart("puzzle --date 2026-12-23");
    std::string copied;
    arcade.app().screens().copy = [&](const std::string& text) { copied = text; };
    arcade.press("c");
    CHECK(copied == "Finch Arcade 2026-12-23: 25 over, no help, 1 taken back ×··");
}

}  // namespace arcade::test
