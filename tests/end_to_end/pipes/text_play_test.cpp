// Tests that text mode says everything that a screen shows, so that it works with a screen reader.
#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("a puzzle in text says what each move did, and lists the picks", "[pipes]") {
    const Sandbox home;
    const std::string out = home.run("finch-arcade puzzle --level 12", "b3 a3\n").out;
    CHECK_THAT(out, has("0 minus 2 wraps round to 8, so b3 becomes 8 and the sum is 65."));
    CHECK_THAT(out, has("  a1: a3 becomes 4, and the sum is 67.\n"));
    CHECK_THAT(out, has("  a2: a3 becomes 6, and the sum is 69. Dead end. "));
    CHECK_THAT(home.run("finch-arcade puzzle --level 12 --unaided", "b3 a3\n").out,
               !has("Dead end") && !has("cannot hit"));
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
    CHECK_THAT(home.run("finch-arcade puzzle", "saves\n").out, has("saves folder is empty"));
    home.write(data_folder + "saves/My game.puzzle", "target: 20\nmoves: 1\n12\n34\n");
    CHECK_THAT(home.run("finch-arcade puzzle", "saves\nload my game\n").out,
               has("\n  My game\n") && has("Target 20,"));
}

TEST_CASE("save says where the file went, and saves then lists it", "[pipes]") {
    const Sandbox home;
    CHECK_THAT(home.run("finch-arcade puzzle", "save foo\nsaves\n").out,
               has("Saved as foo in the current folder.") &&
                   has("\n  foo in the current folder\n") && !has("empty"));
    CHECK_FALSE(home.read("foo").empty());
    const Json listed = last_event(
        home.run("finch-arcade puzzle --json", "save foo\nsave foo\nsaves\n").out, "saves");
    CHECK(listed["files"] == Json{"foo"});
    CHECK(listed["names"].empty());
}

TEST_CASE("board, row and column read the position without changing it", "[pipes]") {
    const Sandbox home;
    home.write("small", "target: 20\nmoves: 2\n123\n456\n");
    const std::string answers = "b2\nrow 2\nCOLUMN C\nrow 3\nrow\ncolumn d\ncolumn 1\nboard\n";
    CHECK_THAT(home.run("finch-arcade puzzle small", answers).out,
               has("Row 2: a2 is 4, b2 is 5, c2 is 6. You are on b2.\n") &&
                   has("Column c: c1 is 3, c2 is 6.\n") && has("from 1 to 2.") &&
                   has("from a to c.") && has("You are on b2, which is 5."));
    const std::string json = home.run("finch-arcade puzzle small --json", answers).out;
    CHECK(last_event(json, "row")["digits"] == Json{4, 5, 6});
    CHECK(last_event(json, "column")["digits"] == Json{3, 6});
    CHECK(events(json, "error").size() == 4);
    CHECK(events(json, "board").at(2) == events(json, "board").at(1));
}

TEST_CASE("next opens the board that follows, and daily opens today's puzzle", "[pipes]") {
    const Sandbox home;
    const auto play = [&](const std::string& flags, const std::string& answers) {
        return home.run("finch-arcade puzzle " + flags, answers).out;
    };
    CHECK_THAT(play("--level 1", "a1 a2\nnext\n"), has("(Level 2)"));
    CHECK_THAT(play("--level 30", "next\n"), has("This is the last level."));
    CHECK_THAT(play("", "daily\nnext\n"), has("(Daily 20") && has("one daily puzzle a day"));
    CHECK(play("--seed 7 --json", "next\n") == play("--seed 7 --json", "new\n"));
    CHECK(play("--seed 7 --json", "practice\nnext\n") ==
          play("--seed 7 --json", "practice\npractice\n"));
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
