// Tests that the title screen and the game choosers remember where the player left off.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/steps.hpp"

namespace arcade::test {

TEST_CASE("the title shows a game to continue, the daily and the stars") {
    Arcade arcade("puzzle --level 1");
    arcade.pick("a1 a2");
    arcade.restart("puzzle --level 9");
    arcade.pick("a1 a2");
    arcade.restart("");
    CHECK_THAT(arcade.selected_line(), has("Continue") && has("Level 9, 2 moves left"));
    CHECK_THAT(arcade.screen(), has("★ 3") && has("Not played today"));
}

TEST_CASE("each chooser opens on what comes next, or on what was last played") {
    Arcade arcade("duel --rules cards --level 3");
    arcade.press("1 wait");
    arcade.restart("guess --rules classic");
    arcade.press("1 Enter");
    arcade.restart("puzzle --level 1");
    arcade.pick("a1 a2");
    arcade.restart("");
    arcade.press("d");
    CHECK_THAT(arcade.selected_line(), has("Echo"));
    CHECK_THAT(arcade.screen(), has("five cards"));
    arcade.press("Esc g");
    CHECK_THAT(arcade.selected_line(), has("Classic"));
    arcade.press("Esc p");
    CHECK_THAT(arcade.selected_line(), has("Next: level 2"));
}

TEST_CASE("a board that a config sets is the first choice") {
    Arcade arcade("");
    arcade.home().write("config", "[puzzle]\nlevel = 12");
    arcade.restart("--config=" + (arcade.home().path() / "config").string());
    arcade.press("p");
    CHECK_THAT(arcade.selected_line(), has("Level 12"));
    arcade.press("Enter");
    CHECK_THAT(arcade.screen(), has("Level 12") && has("Target 81"));
}

TEST_CASE("a seed gives the same first puzzle whatever was opened before it") {
    // Without a history, as a newcomer's screen also points to the lessons.
    Arcade straight("--no-history");
    straight.press("p 4");
    const std::string direct = straight.screen();
    Arcade arcade("--no-history");
    arcade.press(steps::play_a_duel_and_leave);
    arcade.press(steps::guess_once_and_give_up(5));
    arcade.press(steps::open_a_medium_puzzle);
    arcade.press("Esc wait");
    arcade.press(steps::open_a_medium_puzzle);
    CHECK(arcade.screen() == direct);
    arcade.press("n");
    CHECK(arcade.screen() != direct);
    const std::string go_to_the_seed_field = "m Down Down Down Down Down";
    arcade.press(go_to_the_seed_field);
    arcade.press("7 Enter n");  // Deals a new game with seed 7.
    CHECK(arcade.screen() == direct);
}

TEST_CASE("Continue skips a second try at a daily puzzle whose day has gone") {
    Arcade arcade("puzzle --level 9");
    arcade.pick("a1 a2");
    arcade.restart("puzzle --daily");
    arcade.pick("a1 b1 a1 b1 a1 b1 a1 b1 a1 b1 a1 b1 a1");
    arcade.home().run("touch -d yesterday finch-arcade/unfinished/*");
    arcade.press("t");
    arcade.pick("a1 b1");
    arcade.restart("");
    CHECK_THAT(arcade.selected_line(), has("Continue") && has("Daily"));
    arcade.skip_days(1);
    arcade.restart("");
    CHECK_THAT(arcade.selected_line(), has("Continue") && has("Level 9"));
}

}  // namespace arcade::test
