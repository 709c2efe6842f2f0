#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("the menu leads to every screen, each has help, and Esc comes back", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade --finch sim");
    const std::vector<std::array<std::string, 3>> visits{
        {"g 1", "How many games", "binary search"},
        {"d n", "· learning", "paper wraps rock"},
        {"d Right r", "Strength", "5 4 3 beats"},
        {"d Left r", "five cards", "Aces are high"},
        {"Home j j Space 4", "Moves left 9", "0 does nothing"},
        {"s", "Not played yet", "your best try"}};
    for (const auto& [keys, sight, help] : visits) {
        terminal.see("Games to play with a robot");
        terminal.press(keys);
        terminal.see(sight);
        terminal.press("?");
        terminal.see(help);
        terminal.press("Escape Escape");
    }
    terminal.click("Quit");
    terminal.see("status=0");
}

TEST_CASE("a match narrows the number line, compares with halving, and ends in a table",
          "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade guess --finch sim --secrets 68,5,9");
    terminal.see("How many games");
    terminal.press("6 Enter");
    terminal.see("between 3 and 5");
    terminal.press("Enter");
    terminal.click("100");
    terminal.press("5 0 Enter x");
    CHECK_THAT(terminal.see("does nothing here"), has("Possible 50"));
    terminal.press("2 0 Enter");
    CHECK_THAT(terminal.see("20 was already ruled out"), has("50 higher"));
    terminal.press("q");
    terminal.see("Leave now?");
    terminal.press("n 6 7 Up");
    terminal.click("Try\n");
    terminal.see("the middle would take 4 tries");
    terminal.press("n 5 Enter n 8 Enter 9 Enter n");
    CHECK_THAT(terminal.see("Game #2 was your best"), has("both"));
    terminal.press("q");
    CHECK_THAT(terminal.see("status=0"), has("lowest guesses was Game #2") && has("\nin 1 guess."));
    CHECK(
        events(home.run("finch-arcade stats --json").out).at(0) ==
        Json::parse(
            R"({"event":"stats","game":"guess","played":3,"tries":6,"average_off":7.5,"bests":{}})"));
}

TEST_CASE("a duel on screen matches the same duel in a pipe, and its totals are saved",
          "[terminal]") {
    const Sandbox home;
    const Json piped =
        last_event(home.run("finch-arcade duel --json --seed 4", "r\np\ns\nr\n").out);
    const Tmux terminal(home, "finch-arcade duel --finch sim --seed 4");
    terminal.click("r  rock");
    terminal.see_no("choose below");
    terminal.press("p s r");
    const std::string score = " " + piped["wins"].dump() + " win";
    CHECK_THAT(terminal.see(" r  p  s  r"), has(score));
    terminal.press("w q");
    CHECK_THAT(terminal.see("Play again"), has("wheels off"));
    terminal.press("q");
    CHECK_THAT(terminal.see("status=0"), has("You had " + piped["wins"].dump()));
    CHECK(events(home.run("finch-arcade stats --json").out).at(1)["wins"] == piped["wins"]);
}

TEST_CASE("a fighter must spend all its points", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade duel --finch sim --rules fighters");
    terminal.see("Strength");
    terminal.press("Down Enter");
    terminal.see("That is 11 points");
    terminal.press("2 9 1");
    terminal.click("Fight\n");
    terminal.see("2·9·1");
}

TEST_CASE("cards are played by number, and leave the hand", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade duel --finch sim --rules cards");
    terminal.see(" 5  ");
    terminal.press("5 5");
    terminal.see_no(" 5  ");
    CHECK_THAT(terminal.see(" 4  "), has("Round 1"));
}

TEST_CASE("a puzzle is played by keys and clicks, replayed, and recorded once", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim" + corner_case);
    CHECK_THAT(terminal.see("13 to go"), has("Sum 49") && has("Target 62") && has("Moves left 4"));
    terminal.press("l Enter Down");
    CHECK_THAT(terminal.see("The sum rises by 1, which leaves 12 to go."), has("(6)"));
    terminal.click("1(8)");
    terminal.see("Moves left 3");
    terminal.press("l l Space h Enter k Enter");
    terminal.see("Exact!");
    terminal.press("u r v");
    terminal.see("› Solution");
    terminal.press("l l l l l");
    terminal.see("hits the target of 62");
    terminal.press("q q");
    terminal.see("status=0");
    CHECK(events(home.run("finch-arcade stats --json").out).at(2) ==
          Json::parse(R"({"event":"stats","game":"puzzle","played":1,"exact":1,"under":0,"over":0,
                          "bests":{"3x4, 4 moves":0}})"));
}

TEST_CASE("a puzzle finished with hints sets no best", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim" + corner_case);
    terminal.see("Sum 49");
    terminal.press("H Enter H Enter H Enter H Enter H Enter");
    terminal.see("Exact!");
    CHECK(events(home.run("finch-arcade stats --json").out).at(2)["bests"].empty());
}

TEST_CASE("the game menu explains a value out of range, and a big board scrolls", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "finch-arcade puzzle --finch sim");
    terminal.click("m menu");
    terminal.click("easy");
    terminal.see("auto: 12");
    terminal.click("Size");
    terminal.press("3 0 x 2 Enter");
    terminal.see("A board has 1 to 26");
    terminal.press("C-u 2 6 x 2 6 Enter Down 5");
    terminal.see_no("auto: ");
    terminal.click("Deal");
    CHECK_THAT(terminal.see("Moves left 5"), !has(" z "));
    terminal.send(std::string(30, 'l') + std::string(30, 'j'));
    CHECK_THAT(terminal.see("z26: start here?"), has("▲") && has(" z"));
}

}  // namespace arcade::test
