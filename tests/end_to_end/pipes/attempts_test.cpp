// Tests what the history records for a game: whose moves they were, which try it was, and how it
// ended.
#include "tests/end_to_end/pipes/marking.hpp"

namespace arcade::test {
namespace {

/// Plays a puzzle, and returns its try number, whether it had help, and how many moves were undone.
Json result_of(const Sandbox& home, const std::string& flags, const std::string& input) {
    const Json result =
        events(home.run("finch-arcade puzzle --history --json " + flags, input).out, "result")
            .at(0);
    return {result["try"], result["helped"], result["taken_back"]};
}

}  // namespace

TEST_CASE("opening an unfinished board at its start is a restart, unless it is unaided",
          "[pipes]") {
    const bool unaided = GENERATE(false, true);
    const Sandbox home;
    home.run(play_puzzle, "a1 b1 c1\n");
    CHECK(result_of(home, corner_case + (unaided ? "--unaided" : ""), exact_solution) ==
          (unaided ? Json{2, true, 0} : Json{1, false, 2}));
}

TEST_CASE("a classmate's moves are help, and one's own are not", "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle + "--player Ann", "b1 b2 d2 c2\nsave nearly\n");
    CHECK(result_of(home, "nearly --player Bob", "c1\n") == Json{1, true, 0});
    // Saving it again does not make the moves one's own.
    home.run("finch-arcade puzzle nearly --history --player Cy", "save copy\n");
    CHECK(result_of(home, "copy --player Cy", "c1\n") == Json{1, true, 0});
    CHECK(result_of(home, "nearly --player Ann", "c1\n") == Json{1, false, 0});
}

TEST_CASE("the moves in a file with no key are part of the board, and earn nothing on another",
          "[pipes]") {
    const Sandbox home;
    home.run("finch-arcade puzzle --level 3", "save start\n");
    home.run(R"(finch-arcade solve start --json | grep -o '"[a-z][0-9]"' | tr -d '"' >line)");
    home.run("{ head -n 2 line; echo save half; } | finch-arcade puzzle --level 3");
    CHECK(result_of(home, "half <<<$(tail -n 1 line)", "") == Json{1, false, 0});
    CHECK_THAT(home.run("finch-arcade stats").out,
               has("1 exact") && !has("Stars") && !has("Least"));
    CHECK(result_of(home, "--level 3 <line", "") == Json{1, false, 0});
    CHECK_THAT(csv(home, ""), has("from move 2)") && has(",Level 3,1,"));
}

TEST_CASE("once a seed's secrets are revealed, the next game with it is not a first try",
          "[pipes]") {
    const Sandbox home;
    const std::string guess =
        "for game in 1 2 3; do seq 100; echo yes; done | finch-arcade guess --history ";
    home.run(guess + "--seed 7 --rules classic");
    home.run(guess + "--seed 7 --games 3 --range 100");
    home.run(guess + "--seed 7 --games 3 --range 200");
    CHECK(std::regex_search(
        csv(home, ""),
        std::regex(
            R"(Game 3, .*",1,.*,no\n.*to 100, seed 7",2,.*,yes\n.*to 200, seed 7",1,.*,no\n)")));
}

TEST_CASE("a duel that is killed is recorded with its score so far", "[pipes]") {
    const Sandbox home;
    Process game(home, "exec finch-arcade duel --history --json --seed 7");
    game.type("p\np\np\n");
    REQUIRE(eventually([&] { return events(game.output(), "round").size() == 3; }));
    kill(game.pid(), SIGKILL);
    game.wait();
    CHECK_THAT(csv(home, ""), has(",1,left,"));
    const Json totals = events(home.run("finch-arcade stats --json").out).at(1);
    CHECK(totals["wins"].get<int>() + totals["losses"].get<int>() + totals["ties"].get<int>() == 3);
}

TEST_CASE("two copies of the program that end one board count once", "[pipes]") {
    const Sandbox home;
    Process first(home, play_puzzle + "--json");
    Process second(home, play_puzzle + "--json");
    for (const Process* game : {&first, &second}) game->type("b1 b2 d2 c2\n");
    for (const Process* game : {&first, &second})
        REQUIRE(eventually([&] { return events(game->output(), "prompt").size() == 2; }));
    first.type("c1\n");
    second.type("a2\n");
    first.finish();
    second.finish();
    CHECK_THAT(home.run("finch-arcade stats").out, has("1 puzzle:"));
    CHECK_THAT(csv(home, ""), has("\",1,") && has("\",2,"));
}

TEST_CASE("a Finch of the ladder is beaten only in a match to 7 or more", "[pipes]") {
    const Sandbox home;
    const std::string duel = "yes r | finch-arcade duel --history --json --level 1 --seed 7 ";
    REQUIRE(events(home.run(duel + "--first-to 1").out, "summary").at(0)["winner"] == "you");
    CHECK_THAT(home.run("finch-arcade stats").out, !has("Ladder"));
    home.run(duel);
    CHECK_THAT(home.run("finch-arcade stats").out, has("1 of 5 beaten"));
}

}  // namespace arcade::test
