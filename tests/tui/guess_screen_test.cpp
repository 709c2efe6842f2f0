// The guessing game on screen.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"

namespace arcade::test {

TEST_CASE("yes and no can be typed out, as the assignment has them") {
    Arcade arcade("guess --rules classic --secrets 5,6");
    arcade.press("5 Enter yes Enter");
    CHECK_THAT(arcade.screen(),
               has("thinking of a number") && !has("does nothing") && !has("Type a number"));
    arcade.press("6 Enter No Enter");
    CHECK_THAT(arcade.screen(), has("total games = 2"));
}

TEST_CASE("the word lower is blue like the beak, and a range's two ends are kept apart") {
    Arcade arcade("guess --rules classic --secrets 3", {120, 36});
    arcade.press("6 Enter");
    CHECK(arcade.app().draw().at(arcade.place_of("lower than")).style.tone == curses::Tone::accent);
    CHECK_THAT(arcade.screen(), has(" to "));
}

TEST_CASE("leaving between the games of a match asks first") {
    Arcade arcade("guess --games 3 --range 50 --secrets 25");
    arcade.press("25 Enter n Esc");
    CHECK_THAT(arcade.screen(), has("Leave now?"));
}

TEST_CASE("a match from the menu keeps a fixed secret that its widest range allows") {
    Arcade arcade("guess --secrets 150");
    const std::string start_a_match_from_the_menu = "Esc g 1";
    const std::string choose_3_games_up_to_200 = "3 Enter 200 Enter";
    arcade.press(start_a_match_from_the_menu);
    arcade.press(choose_3_games_up_to_200);
    arcade.press("150 Enter");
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
    CHECK_THAT(quick.screen(), has("Sharp guessing"));
}

TEST_CASE("the screen has the assignment's words for a bad range, and for games that all tie") {
    Arcade arcade("guess --secrets 5,5,5");
    arcade.press("3 Enter 60 Enter");
    CHECK_THAT(arcade.screen(), has("Acceptable answers are") && has("Please respond:"));
    arcade.press("50 Enter 5 Enter");
    CHECK_THAT(arcade.screen(), has("right in 1 guess"));
    arcade.press("n 5 Enter n 5 Enter n");
    CHECK_THAT(arcade.screen(), has("Game #1 was your best on both counts"));
}

TEST_CASE("a guess's row uses the same word as the Finch's answer") {
    Arcade arcade("guess --rules classic --secrets 68");
    arcade.press("50 Enter 71 Enter");
    CHECK_THAT(arcade.screen(), has("50 higher") && has("71 lower") && !has("too "));
}

TEST_CASE("the guessing game's range question keeps its blank with the words before it") {
    for (int width = 50; width <= 90; ++width) {
        Arcade arcade("guess --games 3", {width, 24});
        CHECK_THAT(arcade.screen(), has("going to use?  1 to __?"));
    }
}

TEST_CASE("the guessing game's instructions keep their line breaks, and start in one column") {
    Arcade arcade("guess --rules classic");
    const curses::Point first = arcade.place_of("This program allows you to play a game.");
    const curses::Point second = arcade.place_of("I will think of a number between 1 and 100");
    CHECK(second == curses::Point{first.x, first.y + 1});
}

TEST_CASE("the last game of a guessing match stays on screen until Enter") {
    Arcade arcade("guess --games 3 --range 50 --secrets 5,5,5");
    arcade.press("5 Enter wait Enter 5 Enter wait Enter 5 Enter wait wait");
    CHECK_THAT(arcade.screen(), has("Enter see the results"));
    arcade.press("Enter");
    CHECK_THAT(arcade.screen(), has("Play again"));
}

}  // namespace arcade::test
