// `stats --rename`.
#include "tests/end_to_end/pipes/marking.hpp"

namespace arcade::test {

TEST_CASE("a player can be renamed, and two become one", "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle + "--player Robni", "b1 b2\n");
    home.run("finch-arcade duel --history --player Robin", "r\n");
    CHECK_THAT(home.run("finch-arcade stats --player Robni --rename Robin").out,
               has("games of both"));
    const std::string rows = csv(home, "--players");
    CHECK_THAT(rows, has("Robin,puzzle") && has("Robin,duel") && !has("Robni"));
    // The game that was left goes on, as the first try.
    CHECK(events(home.run(play_puzzle + "--player Robin --json", exact_solution).out, "result")
              .at(0)["try"] == 1);
    CHECK(home.run("finch-arcade stats --player Robni --rename Robin").status == 2);
}

TEST_CASE("a game that is running during a rename is kept, under the new name", "[pipes]") {
    const std::string who = GENERATE("", "--player Robni ");
    const Sandbox home;
    Process game(home, play_puzzle + who + "--json");
    game.type("b1 b2\n");
    REQUIRE(eventually([&] { return events(game.output(), "prompt").size() == 2; }));
    REQUIRE(home.run("finch-arcade stats " + who + "--rename Robin").status == 0);
    game.type("d2 c2 c1\n");
    game.finish();
    CHECK(csv(home, "--players") ==
          "Robin,puzzle,\"Corner case (3x4, 4 moves, target 62)\",1,exact,0,no\n");
}

TEST_CASE("the old name starts afresh after a rename, and a bare history has the new one",
          "[pipes]") {
    const std::string who = GENERATE("", "--player Robni ");
    const Sandbox home;
    home.run(play_puzzle + who, exact_solution);
    home.run("finch-arcade stats " + who +
             "--rename Robin; mkdir class; cp $(find .local -name '*.jsonl') class/1.jsonl");
    CHECK(csv(home, "--players --from class").starts_with("Robin,"));
    home.run(play_puzzle + who, exact_solution);
    CHECK_THAT(home.run("finch-arcade stats --players").out, has("2 players") && !has("try 2"));
}

TEST_CASE("a rename names the flag that it cannot be used with", "[pipes]") {
    const auto [typed, named] = GENERATE(table<std::string, std::string>(
        {{"--from class", "--from"}, {"--players --from class", "--from"}, {"--csv", "--csv"}}));
    const Sandbox home;
    const Finished refused = home.run("finch-arcade stats --player Jo --rename Joe " + typed);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, has("--rename does not go with " + named) && !has("--player"));
}

}  // namespace arcade::test
