// Tests choosing a player, and keeping each player's games separate.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/steps.hpp"

namespace arcade::test {

TEST_CASE("players have their own autosaves and scores") {
    Arcade arcade("--player Robin");
    arcade.press(steps::open_a_medium_puzzle);
    arcade.press(steps::make_the_first_move);
    arcade.press("Esc");
    arcade.press("d r r Esc Esc");  // Plays one round of a duel, and leaves without waiting.
    CHECK_THAT(arcade.screen(), has("Continue"));
    arcade.press("n Sky Enter");
    CHECK_THAT(arcade.screen(), !has("Continue"));
    arcade.press("s Tab");
    CHECK_THAT(arcade.screen(), !has("1 duel"));
    arcade.press("Esc n robin Enter c");
    CHECK_THAT(arcade.screen(), has("Moves left 8"));
}

TEST_CASE("a player's unfinished games are in no other's list, and named saves are in all") {
    Arcade arcade("puzzle --level 9 --player Ann");
    arcade.press(steps::make_the_first_move);
    arcade.press("s C-u Ours Enter");  // Saves the game as "Ours".
    arcade.press("n o");               // Starts a new game, and lists the saves.
    CHECK_THAT(arcade.screen(), has("Unfinished: Level 9") && has("Ours"));
    arcade.restart("puzzle --player Bob");
    arcade.press("o");
    CHECK_THAT(arcade.screen(), !has("Unfinished") && has("Ours"));
}

TEST_CASE("the Player box offers the names that exist") {
    Arcade arcade("duel --player Álvaro");
    arcade.press("r wait");
    arcade.restart("duel --player Bea");
    arcade.press("r wait");
    arcade.restart("");
    CHECK_THAT(arcade.screen(), has("Álvaro") && has("Bea"));
    arcade.press("al");
    CHECK_THAT(arcade.screen(), has("Álvaro") && !has("Bea") && has("a new player"));
    arcade.press("Down Enter");
    CHECK(arcade.app().session().player() == "Álvaro");
    arcade.press("n Enter");
    CHECK(arcade.app().session().player() == "Álvaro");
}

TEST_CASE("a login with named players asks who is playing, and Enter chooses the most recent") {
    Arcade arcade("puzzle --level 1 --player Robin");
    arcade.pick("a1 a2");
    arcade.restart("puzzle --level 2 --player Sky");
    arcade.pick("a1 b1");
    arcade.home().run("touch -d yesterday $(grep -l Robin finch-arcade/players/*/history.jsonl)");
    const auto [key, player] = GENERATE(std::pair{"Enter", "Sky"}, std::pair{"Esc", ""});
    arcade.restart("puzzle --level 9");
    CHECK_THAT(arcade.screen(), has("Who is playing?"));
    CHECK(arcade.app().session().player().empty());
    arcade.press(key);
    CHECK(arcade.app().session().player() == player);
    CHECK_THAT(arcade.screen(), has("Level 9"));
}

TEST_CASE("only the first person to take a name is asked whether the unnamed games are theirs") {
    const bool are_theirs = GENERATE(true, false);
    Arcade arcade("puzzle --level 1");
    arcade.pick("a1 a2");
    arcade.restart("");
    arcade.press("n Robin Enter");
    CHECK_THAT(arcade.screen(), has("Was that you?"));
    arcade.press(are_theirs ? "y" : "n");
    CHECK(has("★ 3").match(arcade.screen()) == are_theirs);
    arcade.press(steps::play_a_duel_and_leave);
    arcade.press("n Sky Enter");
    CHECK_THAT(arcade.screen(), !has("Was that you?") && !has("★"));
}

}  // namespace arcade::test
