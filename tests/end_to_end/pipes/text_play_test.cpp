// Tests that text mode says everything that a screen shows, so that it works with a screen reader.
#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("a puzzle in text says what each move did, and lists the picks", "[pipes]") {
    const Sandbox home;
    const std::string out = home.run("finch-arcade puzzle --level 12", "b3 a3\n").out;
    CHECK_THAT(out, has("a3: 0 - 2 wraps round, so b3 becomes 8 and the sum 65."));
    CHECK_THAT(out, has("  a1: a3 becomes 4, and the sum 67.\n"));
    CHECK_THAT(out,
               has("  a2: a3 becomes 6, and the sum 69. Out of reach. You would need 12 more, but "
                   "two moves can add at most 10."));
    CHECK_THAT(home.run("finch-arcade puzzle --level 12 --unaided", "b3 a3\n").out,
               !has("of reach"));
}

TEST_CASE("a board event has every operation, and the dead ends unless unaided", "[pipes]") {
    const Sandbox home;
    const auto last_board = [&](const std::string& flags, const std::string& picks) {
        return last_event(home.run("finch-arcade puzzle --json " + flags, picks).out, "board");
    };
    CHECK(last_board("--level 12", "b3 a3\n")["out_of_reach"] == Json{"a2", "b3"});
    CHECK(last_board("--level 12 --unaided", "b3 a3\n")["out_of_reach"] == Json::array());
    const Json sunday = last_board("--date 2026-12-27", "");
    CHECK(sunday["operations"].size() == 7);
    CHECK(sunday["all_operations"].size() == 12);
}

TEST_CASE("a match gives the score after each round, and cards are in words, from low to high",
          "[pipes]") {
    const Sandbox home;
    const std::string out =
        home.run("finch-arcade duel --rules cards --seed 7 --first-to 3", "3 of Spades\n").out;
    CHECK_THAT(out, has("Your hand: 3 of spades (1), 5 of clubs (2), 6 of clubs (3)"));
    CHECK_THAT(out, has("You: 3 of spades.") && has("Score: you 0, the Finch 1."));
}

TEST_CASE("q stops any game", "[pipes]") {
    const Sandbox home;
    const std::string game = GENERATE("guess", "duel --rules cards", "puzzle");
    const Finished stopped = home.run("finch-arcade --json " + game, "Q\nnonsense\n");
    CHECK(stopped.status == 0);
    CHECK(events(stopped.out, "error").empty());
}

TEST_CASE("named saves are listed, and loaded by name", "[pipes]") {
    const Sandbox home;
    CHECK_THAT(home.run("finch-arcade puzzle", "saves\n").out, has("no named saves"));
    home.write(data_folder + "saves/My game.puzzle", "target: 20\nmoves: 1\n12\n34\n");
    CHECK_THAT(home.run("finch-arcade puzzle", "saves\nload my game\n").out,
               has("\n  My game\n") && has("Target 20,"));
}

TEST_CASE("practice in text deals at the player's rank, and a win raises the rank", "[pipes]") {
    const Sandbox home;
    const std::string play = "finch-arcade puzzle --history --seed 7 ";
    CHECK_THAT(home.run(play, "practice\nsave board\n").out, has("(Practice, rank 1, seed"));
    const Json solution = last_event(home.run("finch-arcade solve board --json").out);
    std::string moves;
    for (const Json& cell : solution["line"]) moves += cell.get<std::string>() + '\n';
    CHECK_THAT(home.run(play, "practice\n" + moves + "practice\n").out,
               has("Up to rank 2.") && has("(Practice, rank 2, seed"));
}

TEST_CASE("a mistake after new is explained", "[pipes]") {
    CHECK_THAT(Sandbox().run("finch-arcade puzzle", "new moves\nnew banana\n").out,
               has("Moves needs a number") && has("\"banana\" is not a setting"));
}

}  // namespace arcade::test
