// The Scores screen.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"

namespace arcade::test {

TEST_CASE("unaided, the scores do not offer to be cleared") {
    const bool unaided = GENERATE(false, true);
    Arcade arcade(unaided ? "puzzle --unaided" : "puzzle");
    arcade.press("Esc s c");
    CHECK(has("Clear all the scores").match(arcade.screen()) == !unaided);
}

TEST_CASE("a day in the calendar opens that day's puzzle, and then shows its result") {
    Arcade arcade("");
    arcade.press("s Right Left Left Left Left");  // Tomorrow cannot be chosen.
    CHECK_THAT(arcade.screen(), has("23 December: not played"));
    arcade.press("Enter");
    CHECK_THAT(arcade.screen(), has("Daily 2026-12-23"));
    arcade.pick("a1 b1 c1 d1");
    arcade.press("wait Esc");
    CHECK_THAT(arcade.screen(), has("23 December: ") && !has("not played"));
    arcade.press("Up Up Up Up");
    CHECK_THAT(arcade.screen(), has("25 November"));
}

TEST_CASE("the calendar names the months that it shows") {
    Arcade arcade("", GENERATE(curses::Extent{80, 24}, curses::Extent{50, 14}));
    arcade.press("s");
    CHECK_THAT(arcade.screen(), has("November to December 2026"));
    arcade.skip_days(7);
    arcade.restart("");
    arcade.press("s");
    CHECK_THAT(arcade.screen(), has("December 2026 to January 2027"));
}

TEST_CASE("in ASCII, the calendar has a different mark for each result") {
    Arcade arcade("--ascii");
    arcade.press("s");
    CHECK_THAT(arcade.screen(), has("= exact  < under  > over"));
}

TEST_CASE("the duel's tab names the Finches, and not their levels") {
    Arcade arcade("duel --level 5");
    arcade.press("rrrrrrrrrrrr wait Enter Esc s Tab");
    CHECK_THAT(arcade.screen(), has("Sage") && has("lost 1") && !has("level") && !has("rps"));
}

TEST_CASE("clearing the scores on screen empties the history") {
    Arcade arcade("puzzle --level 1");
    arcade.pick("a1 a2");
    arcade.restart("");
    REQUIRE_THAT(arcade.screen(), has("★ 3"));
    arcade.press("s c y Esc");
    CHECK_THAT(arcade.screen(), !has("★"));
    CHECK(arcade.home().read("finch-arcade/history.jsonl").empty());
}

}  // namespace arcade::test
