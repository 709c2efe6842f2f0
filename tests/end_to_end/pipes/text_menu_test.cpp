// Tests the menu that `finch-arcade --headless` shows when no command is given.
#include "tests/end_to_end/common.hpp"

namespace arcade::test {
namespace {

/// Returns how many duel rounds are in the history of the player with this name.
int rounds_played(const Sandbox& home, const std::string& name) {
    const std::string stats = home.run("finch-arcade stats --players --json").out;
    for (const Json& player : events(stats, "player")) {
        if (player["name"] != name) continue;
        const Json& totals = player["duel"];
        return totals["wins"].get<int>() + totals["losses"].get<int>() + totals["ties"].get<int>();
    }
    return 0;
}

}  // namespace

TEST_CASE("the text menu lists the games, and exits 0 when the input ends", "[pipes]") {
    const Finished shown = Sandbox().run("finch-arcade --headless");
    CHECK(shown.status == 0);
    CHECK(shown.err.empty());
    CHECK_THAT(shown.out, has("1. Guess") && has("2. Duel") && has("3. Puzzle") && !has("Who is"));
}

TEST_CASE("the text menu takes a name or a number, and quit returns to it", "[pipes]") {
    const Finished played =
        Sandbox().run("finch-arcade --headless", "chess\n4\nDUEL\nr\nquit\n3\nq\nquit\nguess\n");
    CHECK(played.status == 0);
    CHECK_THAT(played.out, has("\"chess\" is not a game") && has("\"4\" is not a game"));
    CHECK_THAT(played.out, has("You: rock.") && has("back at the menu") && has("Your first pick?"));
    CHECK(played.out.ends_with("Which game? quit\n"));
}

TEST_CASE("the text menu is not shown again if the input ends during a game", "[pipes]") {
    const Finished played = Sandbox().run("finch-arcade --headless", "duel\nr\n");
    CHECK(played.status == 0);
    CHECK_THAT(played.out, has("You: rock.") && !has("back at the menu"));
}

TEST_CASE("a game from the text menu is not affected by the game before it", "[pipes]") {
    const Sandbox home;
    const std::string answers = "3\n50\n25\nhelp\n";
    const std::string alone = home.run("finch-arcade guess --seed 7", answers).out;
    CHECK_THAT(home.run("finch-arcade --headless --seed 7", "duel\nr\nq\nguess\n" + answers).out,
               has(alone));
    CHECK_THAT(home.run("finch-arcade --headless", "puzzle\nlevel 1\na1 a2\nq\nduel\n").out,
               has("Exact!") && has("Rock, paper or scissors?") && !has("beak"));
}

TEST_CASE("the text menu is wrong usage with --json", "[pipes]") {
    const Finished refused = Sandbox().run("finch-arcade --headless --json", "1\n");
    CHECK(refused.status == 2);
    CHECK(refused.out.empty());
}

TEST_CASE("the text menu asks who is playing once someone has a name", "[pipes]") {
    const Sandbox home;
    const std::string menu = "finch-arcade --headless --history";
    home.run("finch-arcade duel --history --player Ann", "r\n");
    CHECK_THAT(home.run(menu, "Anne\nno\nann\nduel\nr\nr\n").out,
               has("Players so far: Ann.") && has("Add Anne as a new") && has("Hello, Ann."));
    CHECK(rounds_played(home, "Ann") == 3);
    home.run(menu, "Bob\nyes\nduel\nr\n");
    CHECK(rounds_played(home, "Bob") == 1);
    CHECK_THAT(home.run(menu, "none\n").out, has("playing without a name"));
    CHECK_THAT(home.run(menu + " --player Ann").out, !has("Who is playing?"));
    CHECK(home.run(menu).status == 0);
}

TEST_CASE("the text menu offers the unnamed games to the first named player", "[pipes]") {
    const Sandbox home;
    home.run("finch-arcade duel --history", "r\n");
    home.run("finch-arcade --headless --history", "player\nAnn\nyes\n");
    CHECK(rounds_played(home, "Ann") == 1);
}

TEST_CASE("the text menu works on a terminal", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade --headless");
    terminal.see("Which game?");
    terminal.press("2 Enter");
    terminal.see("Rock, paper or scissors?");
    terminal.press("C-d");
    terminal.see("status=0");
}

}  // namespace arcade::test
