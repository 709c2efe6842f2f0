// Tests choosing a player, and keeping each player's games separate.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/steps.hpp"

namespace arcade::test {
namespace {

/// Gives the login two named players, who have each finished a level.
void play_as_robin_and_sky(Arcade& arcade) {
    for (const std::string name : {"Robin", "Sky"}) {
        arcade.restart("puzzle --level 1 --player " + name);
        arcade.pick("a1 a2");
    }
}

}  // namespace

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
}

TEST_CASE("with several names, Enter alone chooses none of them") {
    Arcade arcade("");
    play_as_robin_and_sky(arcade);
    arcade.restart("puzzle --level 9");
    arcade.press(GENERATE("Enter", "x C-u Enter"));
    CHECK_THAT(arcade.screen(), has("Who is playing?") && has("Choose a name, or type one."));
    const auto [keys, player] = GENERATE(table<std::string, std::string>(
        {{"Up", "Sky"}, {"Down Down", "Robin"}, {"Down", ""}, {"sky", "Sky"}}));
    arcade.press(keys + " Enter");
    CHECK(arcade.app().session().player() == player);
    CHECK_THAT(arcade.screen(), has("Level 9"));
}

TEST_CASE("Esc in place of a name quits at the start, and later keeps the current player") {
    Arcade arcade("");
    play_as_robin_and_sky(arcade);
    arcade.restart("--player Robin");
    arcade.press("n Up Esc");
    CHECK(arcade.app().session().player() == "Robin");
    CHECK_THAT(arcade.screen(), has("Scores"));
    arcade.restart("puzzle --level 9");
    arcade.press("Esc");
    CHECK_FALSE(arcade.app().is_running());
}

TEST_CASE("a name leaves the list when its scores are cleared, and Enter chooses a lone name") {
    Arcade arcade("");
    play_as_robin_and_sky(arcade);
    arcade.restart("--player Sky");
    arcade.press("s c y");
    arcade.restart("");
    CHECK_THAT(arcade.screen(), has("Robin") && !has("Sky"));
    arcade.press("Enter");
    CHECK(arcade.app().session().player() == "Robin");
}

TEST_CASE("the question about unnamed games needs an answer, and then opens the board") {
    Arcade arcade("puzzle --level 1");
    arcade.pick("a1 a2");
    arcade.restart("puzzle --level 9 --player Robin");
    arcade.press(GENERATE("Enter", "Esc", "? Esc Enter"));
    CHECK_THAT(arcade.screen(), has("Was that you?") && has("press n or y"));
    arcade.press(GENERATE("y", "n", "Down Enter"));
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
