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

TEST_CASE("autosave goes on when the saves are on another file system") {
    Arcade arcade("puzzle --level 9");
    const Sandbox share("/dev/shm");
    arcade.home().run("mkdir -p finch-arcade; ln -s " + share.path().string() +
                      " finch-arcade/saves");
    arcade.press("Enter l Enter p 4 Enter l Enter s mine Enter");
    CHECK(arcade.home().run("grep -h title finch-arcade/unfinished/* | sort").out ==
          "title: Level 9\ntitle: medium, seed 7\n");
    CHECK(share.run("ls").out == "mine.puzzle\n");
}

TEST_CASE("a text field rubs out a letter and its accent together") {
    Arcade arcade("");
    arcade.press("n Zoe\u0308e\u0308 Left");
    arcade.handle(curses::key::backspace);
    arcade.press("Enter");
    CHECK(arcade.app().session().player() == "Zoe\u0308");
}

TEST_CASE("unaided, the scores do not offer to be cleared") {
    const bool unaided = GENERATE(false, true);
    Arcade arcade(unaided ? "puzzle --unaided" : "puzzle");
    arcade.press("Esc s c");
    CHECK(has("Clear all the scores").match(arcade.screen()) == !unaided);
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
