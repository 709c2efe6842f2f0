// The duel on screen, from its first round to its results.
#include <set>

#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tui/games/duel/rivals.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::test {

TEST_CASE("a match is not given up without asking, but an endless duel ends at once") {
    const std::string key = GENERATE("q", "Esc", "m");
    Arcade match("duel --first-to 7");
    match.press("p wait " + key);
    CHECK_THAT(match.screen(), has("You have 1 win, and"));
    match.press("Enter");
    CHECK_THAT(match.screen(), has("You win!"));
    Arcade endless("duel");
    endless.press("p wait " + key);
    CHECK_THAT(endless.screen(), has(key == "m" ? "You had 1 win" : "You beat the Finch."));
}

TEST_CASE("counts of zero and one have their own wording") {
    CHECK(duel::words::describe(duel::PredictionStats{.chance_accuracy = 0.3, .rounds = 1}) ==
          "It did not guess your one choice.");
    CHECK(
        duel::words::describe(duel::PredictionStats{.chance_accuracy = 0.3, .rounds = 6}, "Sage") ==
        "Sage guessed none of your 6 choices. Luck alone would get about 2.");
}

TEST_CASE("the ladder's history shows three turns of a habit or more at 80x24") {
    const auto [rules, keys] =
        GENERATE(std::pair{"rps", "r"}, std::pair{"cards", "1"}, std::pair{"fighters", "Enter"});
    Arcade arcade(std::string("duel --level 4 --first-to 99 --rules ") + rules);
    for (int round = 0; round < 30; ++round) arcade.press(keys + std::string(" wait"));
    const curses::Picture picture = arcade.app().draw();
    int marks = 0;
    const std::string above = text_of(picture).substr(0, text_of(picture).rfind("You  "));
    const int y = static_cast<int>(std::ranges::count(above, '\n')) + 2;
    for (int x = 0; x < 80; ++x) marks += picture.at({x, y}).characters.front() == ' ' ? 0 : 1;
    CHECK(marks >= 9);
}

TEST_CASE("each rival has its own look, its own name, and a clue for each rule set") {
    std::set<std::string> looks;
    for (int level = 1; level <= duel::rival_count; ++level) {
        const std::string& name = duel::rival(level).name;
        Arcade arcade("duel --ascii --first-to 1 --level " + std::to_string(level), {120, 36});
        looks.insert(duel::rival(level).appearance.hat);
        CHECK_THAT(arcade.screen(), has(duel::rival(level).appearance.hat) && !has("The Finch"));
        for (const duel::RuleSet* rules : duel::rule_sets())
            CHECK_THAT(duel::clue(level, *rules), has(name));
    }
    CHECK(looks.size() == duel::rival_count);
    CHECK_THAT(duel::clue(1, duel::cards_rule_set()), has("lowest"));
}

TEST_CASE("leaving a match while ahead is not a win") {
    Arcade ahead("duel --first-to 7");
    ahead.press("p wait q y");
    CHECK_THAT(ahead.screen(), has("not finished") && !has("You beat"));
}

TEST_CASE("a match ends in its results, with a rematch, and leaving shows the totals first") {
    Arcade arcade("duel --first-to 1");
    for (int presses = 0; presses < 8; ++presses) arcade.press("Enter");
    CHECK_THAT(arcade.screen(), has("the match, 1 to 0") && has("See the results"));
    arcade.press("wait");
    CHECK_THAT(arcade.screen(), has("See the results"));
    arcade.press("Enter wait");
    arcade.click("Play again");
    CHECK_THAT(arcade.screen(), has("first to 1") && has("Match point for both"));
    for (const std::string leave : {"Esc", "q", "m"}) {
        Arcade endless("duel");
        endless.press("r " + leave);
        CHECK_THAT(endless.screen(), has(leave == "m" ? "You had" : "1 tie"));
    }
}

TEST_CASE("a match's clue is shown whole, even if the art has to go") {
    Arcade arcade("duel --level 5");
    arcade.press("rrrrrrrrrrrr wait Enter");
    CHECK_THAT(arcade.screen(), has("A clue") && has("would get about 3.") && !has("▼"));
}

TEST_CASE("the first-to-N setting starts from the value on the command line") {
    Arcade arcade("duel --first-to 4");
    arcade.press("m Up Right");
    CHECK_THAT(arcade.screen(), has("5 wins"));
    arcade.press("Left");
    CHECK_THAT(arcade.screen(), has("4 wins"));
}

TEST_CASE("the Finch celebrates on the results screen only if it has won") {
    for (const auto& [keys, game_event] : {std::pair{"r wait", robot::GameEvent::nods},
                                           {"p wait", robot::GameEvent::groans},
                                           {"s wait", robot::GameEvent::finale}}) {
        Arcade arcade("duel");  // With this seed, the Finch begins with rock.
        arcade.press(keys + std::string(" q"));
        CHECK(arcade.app().session().finch().status().game_event == game_event);
    }
}

TEST_CASE("only a tie between equal choices is a snap") {
    using duel::Fighter;
    const auto says_snap = [](const Fighter& yours) {
        for (int round = 0; round < 3; ++round) {
            const std::string words = duel::words::reaction(
                {.you = yours, .finch = Fighter{{4, 4, 4}}, .result = duel::Result::tie}, round);
            if (words.starts_with("Snap")) return true;
        }
        return false;
    };
    CHECK(says_snap({{4, 4, 4}}));
    CHECK_FALSE(says_snap({{5, 4, 3}}));
}

TEST_CASE("a fighter's numbers stand apart in the history") {
    Arcade arcade("duel --rules fighters");
    arcade.press("9 0 2 Up Enter Enter wait");
    CHECK_THAT(arcade.screen(), has("10·0·2 10·0·2"));
}

TEST_CASE("every fighter can be typed, with spaces between its numbers") {
    Arcade arcade("duel --rules fighters", {50, 14});
    const auto rules = duel::make_fighters(Random(0));
    for (const duel::Choice& fighter : rules->options(duel::Side::you)) {
        for (const char character : duel::name(fighter))
            arcade.handle(static_cast<curses::Key>(character));
        arcade.press("Enter");
        REQUIRE_THAT(arcade.screen(), has(' ' + duel::name(fighter) + ' '));
    }
}

TEST_CASE("a fighter's digits can be typed without spaces") {
    const auto [digits, fighter] =
        GENERATE(std::pair{"1020", "10·2·0"}, std::pair{"0111", "0·11·1"},
                 std::pair{"0012", "0·0·12"}, std::pair{"912", "9·1·2"}, std::pair{"129", "1·2·9"});
    Arcade arcade("duel --rules fighters");
    arcade.press(digits + std::string(" Enter wait"));
    CHECK_THAT(arcade.screen(), has(fighter));
}

TEST_CASE("a fighter's attributes are spelled out in a small window") {
    Arcade arcade("duel --rules fighters",
                  GENERATE(curses::Extent{50, 14}, curses::Extent{60, 20}));
    CHECK_THAT(arcade.screen(), has("Strength") && has("Agility") && has("Health"));
}

TEST_CASE("the last card of a hand is played without a key") {
    Arcade arcade("duel --rules cards");
    arcade.press("1111 wait");
    CHECK_THAT(arcade.screen(), has("Round 5") && has("5  "));
    arcade.press("wait");
    CHECK_THAT(arcade.screen(), has("Round 5"));
}

TEST_CASE("a late key for the last card does not play from the next hand") {
    Arcade arcade("duel --rules cards");
    arcade.press("1111");
    while (arcade.screen().find("Round 5") == std::string::npos) arcade.wait(100ms);
    arcade.press(GENERATE("1 wait", "Enter wait"));
    CHECK_THAT(arcade.screen(), has("Round 5"));
}

TEST_CASE("beating the fifth Finch earns a trophy once, and a star that stays") {
    Arcade arcade("duel");
    // Plays random signs against one rival, with one seed after another, until a match is won.
    const auto beat = [&](int level) {
        Random random(level);
        for (int seed = 0; arcade.screen().find("You win the match") == std::string::npos; ++seed) {
            arcade.restart(
                "duel --level " + std::to_string(level) + " --seed " + std::to_string(seed),
                /*with_seed_7=*/false);
            while (arcade.screen().find("See the results") == std::string::npos)
                arcade.press({random.pick(std::string("rps"))});
        }
        arcade.press("q");
    };
    for (const int level : {5, 1, 2, 4}) {
        beat(level);
        CHECK_THAT(arcade.screen(), has("You beat") && !has("Champion"));
    }
    beat(3);
    CHECK_THAT(arcade.screen(), has("Champion! You beat all five Finches") && !has("▼"));
    beat(1);
    CHECK_THAT(arcade.screen(), has("You beat Pip.") && !has("Champion"));
    arcade.restart("");
    arcade.press("d");
    CHECK_THAT(arcade.screen(), has("scissors ★") && !has("Cards ★"));
    arcade.press("Esc s Tab");
    CHECK_THAT(arcade.screen(), has("★ beaten"));
}

}  // namespace arcade::test
