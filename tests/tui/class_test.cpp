#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"

namespace arcade::test {

TEST_CASE("a seed gives the same first puzzle however the menu was walked") {
    // Without a history, as a newcomer's screen also points to the lessons.
    Arcade straight("--no-history");
    straight.press("p 4");
    const std::string direct = straight.screen();
    Arcade arcade("--no-history");
    arcade.press("d r r wait Esc Esc g 2 5 Enter Esc y p 4 Esc wait p 4");
    CHECK(arcade.screen() == direct);
    arcade.press("n");
    CHECK(arcade.screen() != direct);
    arcade.press("m Down Down Down Down 7 Enter n");
    CHECK(arcade.screen() == direct);
}

TEST_CASE("players have their own autosaves and scores") {
    Arcade arcade("--player Robin");
    arcade.press("p 4 Enter l Enter Esc d r r Esc Esc");
    CHECK_THAT(arcade.screen(), has("Continue"));
    arcade.press("n Sky Enter");
    CHECK_THAT(arcade.screen(), !has("Continue"));
    arcade.press("s");
    CHECK_THAT(arcade.screen(), !has("1 duel"));
    arcade.press("Esc n robin Enter c");
    CHECK_THAT(arcade.screen(), has("Moves left 8"));
}

TEST_CASE("a helped ending says so, and an unaided game refuses help") {
    Arcade helped("puzzle --size 1x2 --moves 1");
    helped.press("H Enter H Enter");
    CHECK_THAT(helped.screen(), has("You had help."));
    Arcade unaided("puzzle --unaided");
    unaided.press("H");
    CHECK_THAT(unaided.screen(), has("no hints"));
}

}  // namespace arcade::test
