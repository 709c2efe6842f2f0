#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"

namespace arcade::test {

TEST_CASE("from a game that the menu opened, q and Esc never lead straight to the shell") {
    const std::string way_in =
        GENERATE("g 1", "g 2 50 Enter", "d r", "d r rp", "p 4 Enter", "p 1", "s");
    const std::string key = GENERATE("q", "Esc");
    Arcade arcade("");
    arcade.press(way_in);
    for (int presses = 0; arcade.screen().find("Games to play") == std::string::npos; ++presses) {
        REQUIRE(presses < 4);
        arcade.press(arcade.screen().find("Go back") == std::string::npos ? key : "y");
        REQUIRE(arcade.app().is_running());
    }
}

TEST_CASE("a second Enter or click on the last move does not act on the ending") {
    Arcade arcade("puzzle --size 1x2 --moves 1");
    arcade.press("Enter l Enter Enter");
    arcade.click("Main menu");
    CHECK_THAT(arcade.screen(), has("Main menu"));
    arcade.wait(1s);
    arcade.press("Enter");
    CHECK_THAT(arcade.screen(), has("hard, seed"));
}

TEST_CASE("a double click does not act on the screen that it opens") {
    Arcade arcade("", {50, 14});  // Where a list has no gaps for the click to fall in.
    const curses::Click click{arcade.place_of("Duel")};
    arcade.handle(click);
    const std::string opened = arcade.screen();
    REQUIRE(arcade.app().draw().hotspot_at(click.position) != nullptr);
    arcade.handle(click);
    CHECK(arcade.screen() == opened);
}

TEST_CASE("Enter plays a round each time, and Caps Lock does no harm") {
    Arcade arcade("duel");
    arcade.press("Enter Enter Enter P W wait");
    CHECK_THAT(arcade.screen(), has("Round 4") && has("wheels off"));
    arcade.press("z");
    CHECK_THAT(arcade.screen(), has("Press ? for help"));
}

TEST_CASE("a key that skips the countdown is not reported as doing nothing") {
    Arcade arcade("duel");
    arcade.press("r z");
    CHECK_THAT(arcade.screen(), has("You both chose rock") && !has("3...") && !has("does nothing"));
}

TEST_CASE("a long name leaves room for the seed") {
    Arcade arcade("puzzle --player " + std::string(32, 'x'));
    CHECK_THAT(arcade.screen(), has("seed 7"));
}

TEST_CASE("PgUp, PgDn, Home and End move through whatever is too long") {
    const auto [arguments, keys, at_the_end] =
        GENERATE(std::tuple{"puzzle", "?", "redraw"}, std::tuple{"puzzle --size 26x2", "", "26"},
                 std::tuple{"", "p 1", "Level 30:"},
                 std::tuple{"puzzle --size 1x2 --moves 1", "Enter l Enter wait v", "pick 2 of 2"});
    Arcade arcade(arguments, {50, 14});
    arcade.press(keys);
    CHECK_THAT(arcade.screen(), !has(at_the_end));
    arcade.press("PgDn PgDn PgDn PgDn PgDn");
    CHECK_THAT(arcade.screen(), has(at_the_end));
    arcade.press("PgUp PgUp PgUp PgUp PgUp");
    CHECK_THAT(arcade.screen(), !has(at_the_end));
    arcade.press("End");
    CHECK_THAT(arcade.screen(), has(at_the_end) || has("b1: start"));
    arcade.press("Home");
    CHECK_THAT(arcade.screen(), !has(at_the_end) && !has("b1: start"));
}

TEST_CASE("Esc after a first pick undoes it") {
    Arcade arcade(GENERATE("puzzle", "puzzle --unaided"));
    arcade.press("Enter Esc");
    CHECK_THAT(arcade.screen(), has("a1: start here?"));
}

TEST_CASE("a text field deletes a letter and its accent together") {
    Arcade arcade("");
    arcade.press("n Zoe\u0308e\u0308 Left");
    arcade.handle(curses::key::backspace);
    arcade.press("Enter");
    CHECK(arcade.app().session().player() == "Zoe\u0308");
}

}  // namespace arcade::test
