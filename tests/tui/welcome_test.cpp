// The screens know where the player was, and spring no surprises.
#include <set>

#include "logic/puzzle/practice.hpp"
#include "logic/puzzle/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tui/games/duel/rivals.hpp"
#include "tui/games/duel/words.hpp"
#include "tui/games/puzzle/opening.hpp"

namespace arcade::test {
namespace {

/// The line that the terminal's cursor is on.
std::string selected_line(Arcade& arcade) {
    const curses::Picture picture = arcade.app().draw();
    std::string text = picture.text();
    for (int y = 0; y < picture.cursor.value().y; ++y) text.erase(0, text.find('\n') + 1);
    return text.substr(0, text.find('\n'));
}

}  // namespace

TEST_CASE("the title shows a game to continue, the daily and the stars") {
    Arcade arcade("puzzle --level 1");
    arcade.pick("a1 a2");
    arcade.restart("puzzle --level 9");
    arcade.pick("a1 a2");
    arcade.restart("");
    CHECK_THAT(selected_line(arcade), has("Continue") && has("Level 9, 2 moves left"));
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
    CHECK_THAT(selected_line(arcade), has("Echo"));
    CHECK_THAT(arcade.screen(), has("five cards"));
    arcade.press("Esc g");
    CHECK_THAT(selected_line(arcade), has("Classic"));
    arcade.press("Esc p");
    CHECK_THAT(selected_line(arcade), has("Next up: level 2"));
}

TEST_CASE("a board that a config sets is the first choice") {
    Arcade arcade("");
    arcade.home().write("config", "[puzzle]\nlevel = 12");
    arcade.restart("--config=" + (arcade.home().path() / "config").string());
    arcade.press("p");
    CHECK_THAT(selected_line(arcade), has("Level 12"));
    arcade.press("Enter");
    CHECK_THAT(arcade.screen(), has("Level 12") && has("Target 81"));
}

TEST_CASE("yes and no can be typed out, as the assignment has them") {
    Arcade arcade("guess --rules classic --secrets 5,6");
    arcade.press("5 Enter yes Enter");
    CHECK_THAT(arcade.screen(),
               has("thinking of a number") && !has("does nothing") && !has("Type a number"));
    arcade.press("6 Enter No Enter");
    CHECK_THAT(arcade.screen(), has("total games = 2"));
}

TEST_CASE("a match is not given up without asking, and an endless duel needs no asking") {
    const std::string key = GENERATE("q", "Esc", "m");
    Arcade match("duel --first-to 7");
    match.press("p wait " + key);
    CHECK_THAT(match.screen(), has("Give up this match? It stands at 1 to 0."));
    match.press("Enter");
    CHECK_THAT(match.screen(), has("You win!"));
    Arcade endless("duel");
    endless.press("p wait " + key);
    CHECK_THAT(endless.screen(), has("You had 1 win"));
}

TEST_CASE("Esc after a first pick takes it back") {
    Arcade arcade(GENERATE("puzzle", "puzzle --unaided"));
    arcade.press("Enter Esc");
    CHECK_THAT(arcade.screen(), has("a1: start here?"));
}

TEST_CASE("lower is said in the beak's blue, and two ends never read as one number") {
    Arcade arcade("guess --rules classic --secrets 3", {120, 36});
    arcade.press("6 Enter");
    CHECK(arcade.app().draw().at(arcade.place_of("lower than")).style.tone == curses::Tone::accent);
    CHECK_THAT(arcade.screen(), has(" to "));
}

TEST_CASE("a count of none or one has words of its own") {
    CHECK(duel::words::describe(duel::Foresight{.by_chance = 0.3, .rounds = 1}) ==
          "It did not guess your one choice.");
    CHECK(duel::words::describe(duel::Foresight{.by_chance = 0.3, .rounds = 6}, "Sage") ==
          "Sage guessed none of your 6 choices. Luck alone would get about 2.");
    Arcade arcade("puzzle --level 8");
    arcade.pick("a1 b1 c1 c2");
    arcade.press("wait");
    CHECK_THAT(arcade.screen(), has("Your first pick lost it"));
}

TEST_CASE("the first lesson explains the preview, and the last leads to Practice") {
    Arcade first("puzzle --level 1");
    first.press("Enter");
    CHECK_THAT(first.screen(), has("is a preview"));
    Arcade last("puzzle --level 7");
    last.pick(name(hint(puzzle::Position(puzzle::level(7))).line));
    last.press("wait Enter");
    CHECK_THAT(last.screen(), has("Practice, seed 7"));
}

TEST_CASE("many lines win a practice board, and its save is still one") {
    const std::function<int(const puzzle::Position&)> wins_from =
        [&](const puzzle::Position& position) {
            if (position.finished()) return position.sum() == position.target() ? 1 : 0;
            int wins = 0;
            for (const puzzle::Cell cell : position.choices()) {
                puzzle::Position next = position;
                next.pick(cell);
                wins += wins_from(next);
            }
            return wins;
        };
    for (int seed = 0; seed < 30; ++seed) {
        puzzle::Opening board = puzzle::practice_board(seed);
        CHECK(wins_from(puzzle::Position(board.save.puzzle)) >= puzzle::least_practice_wins);
        board.save.puzzle.title = board.origin.label();
        CHECK(puzzle::saved_board(board.save).origin.is_practice);
    }
}

TEST_CASE("the ladder's history shows fifteen rounds or more at 80x24") {
    const auto [rules, keys] =
        GENERATE(std::pair{"rps", "r"}, std::pair{"cards", "1"}, std::pair{"fighters", "Enter"});
    Arcade arcade(std::string("duel --level 4 --first-to 99 --rules ") + rules);
    for (int round = 0; round < 30; ++round) arcade.press(keys + std::string(" wait"));
    const curses::Picture picture = arcade.app().draw();
    int marks = 0;
    const std::string above = picture.text().substr(0, picture.text().rfind("You     "));
    const int y = static_cast<int>(std::ranges::count(above, '\n')) + 2;
    for (int x = 0; x < 80; ++x) marks += picture.at({x, y}).characters.front() == ' ' ? 0 : 1;
    CHECK(marks >= 15);
}

TEST_CASE("each rival has its own look, its own name, and a clue for each rule set") {
    std::set<std::string> looks;
    for (int level = 1; level <= duel::ladder_levels; ++level) {
        const std::string& name = duel::rival(level).name;
        Arcade arcade("duel --ascii --first-to 1 --level " + std::to_string(level), {120, 36});
        looks.insert(duel::rival(level).plumage.hat);
        CHECK_THAT(arcade.screen(), has(duel::rival(level).plumage.hat) && !has("The Finch"));
        for (const duel::RuleSet* rules : duel::rule_sets())
            CHECK_THAT(duel::clue(level, *rules), has(name));
    }
    CHECK(looks.size() == duel::ladder_levels);
    CHECK_THAT(duel::clue(1, duel::cards_rule_set()), has("lowest"));
    CHECK(duel::words::banner(duel::Result::loss, "Tock") == "Tock WINS");
}

}  // namespace arcade::test
