// Tests of what the games share: lists, the title screen, dialogs, the help and the exit summary.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/steps.hpp"

namespace arcade::test {

TEST_CASE("the rows of a list are evenly spaced in a window of any height") {
    for (int height = 14; height <= 24; ++height) {
        Arcade arcade("", {60, height});
        arcade.press("s Tab Tab");
        const auto row_of = [&](const char* range) { return arcade.place_of(range).y; };
        INFO(arcade.screen());
        CHECK(row_of("1 to 100") - row_of("1 to 50 ") == row_of("1 to 500") - row_of("1 to 200"));
    }
}

TEST_CASE("the title's bottom row follows the list in the order of the arrow keys") {
    Arcade arcade("");
    CHECK(arcade.place_of("Scores").y == arcade.place_of("Quit").y);
    arcade.press("Down Down Down Down");
    CHECK(arcade.app().draw().cursor == arcade.place_of("Scores"));
    arcade.press("Down Down");
    CHECK(arcade.app().draw().cursor == arcade.place_of("Quit"));
}

TEST_CASE("a dialog names its action, and the game behind it is visible but cannot be clicked") {
    Arcade arcade("guess --rules classic --secrets 68");
    arcade.press("50 Enter");
    const curses::Point try_button = arcade.place_of("Try");
    arcade.press("Esc");
    CHECK_THAT(arcade.screen(), has("Leave now?"));
    const curses::Picture picture = arcade.app().draw();
    CHECK(picture.at(try_button).characters.front() == U'T');
    CHECK(picture.hotspot_at(try_button) == nullptr);
}

TEST_CASE("the help says what the keys for the sound and the wheels will do") {
    Arcade arcade("");
    arcade.press("?");
    CHECK_THAT(arcade.screen(), has("turn sound on") && has("turn wheels off"));
    arcade.press("Esc w ?");
    CHECK_THAT(arcade.screen(), has("turn wheels on"));
}

TEST_CASE("each summary that is printed on quitting names its game") {
    Arcade arcade("");
    arcade.press(steps::play_a_duel_and_leave);
    arcade.press(steps::guess_once_and_give_up(5));
    CHECK_THAT(arcade.app().finish(), has("Duel:\n") && has("\n\nGuess:\nNo games were finished."));
}

}  // namespace arcade::test
