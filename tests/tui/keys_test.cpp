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
        arcade.press(arcade.screen().find("Are you sure") == std::string::npos ? key : "y");
        REQUIRE(arcade.app().is_running());
    }
}

TEST_CASE("leaving a match while ahead is not a win") {
    Arcade ahead("duel --first-to 7");
    ahead.app().set_window({80, 24}, curses::Charset::ascii,
                           true);  // So that the heading is in letters.
    ahead.press("p wait q y");
    CHECK_THAT(ahead.screen(), has("1 win,") && has("U N F I N I S H E D"));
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
    REQUIRE(arcade.app().draw().hotspot_at(click.at) != nullptr);
    arcade.handle(click);
    CHECK(arcade.screen() == opened);
}

TEST_CASE("Enter plays a round each time, and Caps Lock does no harm") {
    Arcade arcade("duel");
    arcade.press("Enter Enter Enter P W wait");
    CHECK_THAT(arcade.screen(), has("Round 4") && has("wheels off"));
    arcade.press("z");
    CHECK_THAT(arcade.screen(), has("? lists the keys"));
}

TEST_CASE("a key that skips the countdown has done something") {
    Arcade arcade("duel");
    arcade.press("r z");
    CHECK_THAT(arcade.screen(), has("You both chose rock") && !has("3...") && !has("does nothing"));
}

TEST_CASE("a long name leaves room for the seed") {
    Arcade arcade("puzzle --player " + std::string(32, 'x'));
    CHECK_THAT(arcade.screen(), has("seed 7"));
}

TEST_CASE("a match ends in its results, with a rematch, and leaving shows the totals first") {
    Arcade arcade("duel --first-to 1");
    arcade.press("Enter Enter Enter Enter Enter Enter Enter Enter");
    CHECK_THAT(arcade.screen(), has("the match, 1 to 0") && has("See the results"));
    arcade.press("wait");
    arcade.click("Rematch");
    CHECK_THAT(arcade.screen(), has("first to 1") && has("Match point for both"));
    for (const std::string leave : {"Esc", "q", "m"}) {
        Arcade endless("duel");
        endless.press("r " + leave);
        CHECK_THAT(endless.screen(), has("You had"));
    }
}

TEST_CASE("a match's clue is shown whole, even if the art has to go") {
    Arcade arcade("duel --level 5");
    arcade.press("rrrrrrrrrrrr wait");
    CHECK_THAT(arcade.screen(), has("A clue") && has("Luck alone") && !has("▼"));
}

TEST_CASE("pointing shows what a move would do, and makes none") {
    Arcade arcade("puzzle $DATA/boards/corner-case.puzzle");
    arcade.press("l Enter");
    arcade.hover("1(8)");
    CHECK_THAT(arcade.screen(), has("b2: 7 + 1 = 8") && has("Moves left 4"));
}

TEST_CASE("pointing at a save shows its own board") {
    Arcade arcade("puzzle --size 2x2");
    arcade.press("s small Enter m Down 3x3 Enter Up Enter s large Enter o");
    for (const auto& [save, size] : {std::pair{"small", "2x2,"}, {"large", "3x3,"}}) {
        arcade.hover(save);
        CHECK_THAT(arcade.screen(), has(size));
    }
    arcade.hover("Other file");
    CHECK_THAT(arcade.screen(), has("by its path") && !has("3x3,"));
}

TEST_CASE("leaving between the games of a match asks first") {
    Arcade arcade("guess --games 3 --range 50 --secrets 25");
    arcade.press("25 Enter n Esc");
    CHECK_THAT(arcade.screen(), has("Are you sure"));
}

TEST_CASE("a match from the menu keeps a fixed secret that its widest range allows") {
    Arcade arcade("guess --secrets 150");
    arcade.press("Esc g 1 3 Enter 200 Enter 150 Enter");
    CHECK_THAT(arcade.screen(), has("You got it right"));
}

TEST_CASE("praise is earned, and classic shows only its own statistics") {
    Arcade slow("guess --rules classic --secrets 40");
    for (int number = 1; number <= 40; ++number) slow.press(std::to_string(number) + " Enter");
    slow.press("n Enter");
    CHECK_THAT(slow.screen(), has("tries/game = 40.0") && has("Try the middle"));
    CHECK_THAT(slow.screen(), !has("both") && !has("Off by"));
    Arcade quick("guess --games 3 --range 50 --secrets 25");
    quick.press("25 Enter q y");
    CHECK_THAT(quick.screen(), has("Sharp guessing") && !has("both counts"));
}

TEST_CASE("PgUp, PgDn, Home and End move through whatever is too long") {
    const auto [arguments, keys, at_the_end] =
        GENERATE(std::tuple{"puzzle", "?", "redraw"}, std::tuple{"puzzle", "m", "o  Open"},
                 std::tuple{"puzzle --size 26x2", "", "26"}, std::tuple{"", "p 1", "Level 30:"},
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

TEST_CASE("the finish line steps on from the one that the flags set") {
    Arcade arcade("duel --first-to 4");
    arcade.press("m Up Right");
    CHECK_THAT(arcade.screen(), has("first to 5"));
    arcade.press("Left");
    CHECK_THAT(arcade.screen(), has("first to 4"));
}

TEST_CASE("a smaller size in the game menu puts the target back on auto") {
    Arcade arcade("puzzle --target 70");
    arcade.press("m Down 2x2 Enter");
    CHECK_THAT(arcade.screen(), has("A target of 70 is too high for 2x2"));
    arcade.press("Down Down 70 Enter");
    CHECK_THAT(arcade.screen(), has("from 0 to 36"));
}

}  // namespace arcade::test
