// The title and the choosers know where the player was.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"

namespace arcade::test {

TEST_CASE("the title shows a game to continue, the daily and the stars") {
    Arcade arcade("puzzle --level 1");
    arcade.pick("a1 a2");
    arcade.restart("puzzle --level 9");
    arcade.pick("a1 a2");
    arcade.restart("");
    CHECK_THAT(arcade.selected_line(), has("Continue") && has("Level 9, 2 moves left"));
    CHECK_THAT(arcade.screen(), has("★ 3") && has("Today's board is waiting"));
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
    CHECK_THAT(arcade.selected_line(), has("Next up: level 2"));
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
    arcade.press("m Down Down Down Down Down 7 Enter n");
    CHECK(arcade.screen() == direct);
}

TEST_CASE("Continue passes over a second try at a daily puzzle whose day has gone") {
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
