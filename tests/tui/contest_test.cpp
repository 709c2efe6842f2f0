// Tests that every player gets the same contest, and that the program gives away no answers.
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tests/tui/steps.hpp"

namespace arcade::test {

TEST_CASE("a seed in a game's section of the config applies to that game from the menu") {
    Arcade arcade("");
    arcade.home().write("config",
                        "[puzzle]\nseed = 1\n[guess]\nseed = 2\nrules = classic\nmax = 1");
    const std::string flags = "--config=" + (arcade.home().path() / "config").string();
    arcade.restart("--seed=none " + flags);
    CHECK_FALSE(arcade.app().session().seeds("puzzle").is_chosen());

    arcade.restart(flags, false);
    CHECK_FALSE(arcade.app().session().seeds("duel").is_chosen());
    for (int visit = 0; visit < 2; ++visit) {
        arcade.press("p 0");
        CHECK_THAT(arcade.screen(), has("medium, seed 1\n"));
        arcade.press(visit == 0 ? "Enter l Enter Esc" : "Esc");
    }
    arcade.press("g Enter 1 Enter");
    CHECK(arcade.app().session().ledger().attempts().back()->label() == "Game 1, 1 to 1, seed 2");
}

TEST_CASE("an unaided game names no better pick, at its ending or in a review") {
    const bool unaided = GENERATE(false, true);
    Arcade arcade(std::string("puzzle $DATA/boards/corner-case.puzzle") +
                  (unaided ? " --unaided" : ""));
    arcade.pick("b1 b2 d2 c2 a2");
    arcade.press("wait");
    std::string seen = arcade.screen();
    arcade.press("e wait");
    seen += arcade.screen();
    CHECK(has("c1").match(seen) == !unaided);
    const std::string reviewed = arcade.home()
                                     .run("finch-arcade puzzle $DATA/boards/corner-case.puzzle" +
                                              std::string(unaided ? " --unaided" : ""),
                                          "b1 b2 d2 c2 a2\nreview\n")
                                     .out;
    CHECK(has("With c1").match(reviewed) == !unaided);
}

TEST_CASE("a match from the menu uses the config's seed, whatever was played before it") {
    Arcade arcade("");
    arcade.home().write("config", "[guess]\nseed = 1\ngames = 3\nrange = 50");
    arcade.restart("--config=" + (arcade.home().path() / "config").string(), false);
    const std::string start_a_match = "g 1";
    arcade.press(steps::guess_once_and_give_up(1));
    arcade.press(start_a_match);
    arcade.press("1 Enter");
    CHECK(arcade.app().session().ledger().attempts().back()->label() == "3 games, 1 to 50, seed 1");
}

TEST_CASE("a game that was left unaided is continued unaided") {
    Arcade arcade("puzzle $DATA/boards/corner-case.puzzle --unaided");
    arcade.pick("b1 b2");
    const bool uses_continue = GENERATE(false, true);
    arcade.restart(uses_continue ? "" : "puzzle $DATA/boards/corner-case.puzzle");
    if (uses_continue) arcade.press("c");
    arcade.press("H");
    CHECK_THAT(arcade.screen(), has("no hints"));
    arcade.pick("d2 c2 c1");
    CHECK(arcade.app().session().ledger().attempts().back()->was_unaided() == true);
    arcade.press("wait t");
    CHECK_THAT(arcade.screen(), has("(unaided)") && !has("Try again"));
    arcade.press("n");
    CHECK_THAT(arcade.screen(), !has("(unaided)"));
}

TEST_CASE("an unaided game invites the player to no lesson and no harder game") {
    const bool unaided = GENERATE(false, true);
    Arcade arcade(std::string("puzzle $DATA/boards/corner-case.puzzle") +
                  (unaided ? " --unaided" : ""));
    CHECK(has("lessons").match(arcade.screen()) == !unaided);
    arcade.press("p");
    CHECK(has("First lesson").match(arcade.screen()) == !unaided);
    arcade.press("Esc");
    arcade.pick("b1 b2 d2 c2 c1");
    CHECK(has("Harder game").match(arcade.screen()) == !unaided);
}

TEST_CASE("Try again and the review keep the moves that came with the board") {
    Arcade arcade("puzzle $DATA/boards/half-played.puzzle");
    arcade.pick("c2 c3 a3");
    arcade.press("wait e Home");
    CHECK_THAT(arcade.screen(), has("move 2 of 4"));
    arcade.press("Esc t u");
    CHECK_THAT(arcade.screen(), has("came with the board"));
    arcade.pick("c2");

    arcade.restart("");
    arcade.press("c R u");
    CHECK_THAT(arcade.screen(), has("came with the board"));
    const auto& attempts = arcade.app().session().ledger().attempts();
    REQUIRE(attempts.size() == 2);
    CHECK(attempts[1]->challenge_id == attempts[0]->challenge_id);
    CHECK_FALSE(attempts[1]->took_help);
}

}  // namespace arcade::test
