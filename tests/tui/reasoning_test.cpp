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
    CHECK_THAT(arcade.screen(), has("8(6)") && has("+4"));
    CHECK(has("Dead end. You would need 12 more, but two moves can add at most 10.")
              .match(arcade.screen()) == !unaided);
    CHECK(has("! 8(6)").match(arcade.screen()) == !unaided);
}

TEST_CASE("each move has a row with its arithmetic, and no limit is mentioned") {
    Arcade arcade("puzzle --level 12");
    arcade.pick("b3 a3");
    arcade.press("Up");
    CHECK_THAT(arcade.screen(), has("b3  0 − 2 → 8") && has("a3  2 × 8 → 6") && !has("up to"));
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
    CHECK_THAT(arcade.screen(), has("After your first pick") && !has("could have") &&
                                    !has("lost") && !has("Next level"));
    arcade.press("e");
    CHECK_THAT(arcade.screen(), has("You started at a1. With"));
    Arcade dealt("puzzle");
    dealt.pick("a1 b1 a1 b1 a1 b1 a1 b1 a1 b1");
    CHECK_THAT(dealt.selected_line(), has("Try again"));
    CHECK_THAT(dealt.screen(), !has("Harder"));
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
