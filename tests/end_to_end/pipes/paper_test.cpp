#include "logic/base/text.hpp"
#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("each printed puzzle is the one that its command plays", "[pipes]") {
    const Sandbox home;
    home.write("it's mine", "3709\n5182\n");
    home.write(".config/finch-arcade/config.toml", "[puzzle]\nops = plus");
    const std::string what = GENERATE("--count 3 --size 4x4 --difficulty easy --seed 1 --ops mixed",
                                      "--count 2 --ops plus --moves 3 --target 99",
                                      "it* $DATA/boards/half-played.puzzle --ops mixed");
    const auto boards = events(home.run("finch-arcade print --json " + what).out, "board");
    REQUIRE(boards.size() >= 2);
    home.write(".config/finch-arcade/config.toml", "[puzzle]\nmoves = 2\ntarget = 11\nlevel = 3");
    for (const Json& board : boards) {
        const Json played =
            events(home.run(board["command"].get<std::string>() + " --json").out).at(0);
        for (const char* field : {"grid", "target", "moves_left", "current"})
            CHECK(played[field] == board[field]);
        CHECK(played["operations"][1] == board["operations"][1]);
        CHECK(board["operations"].size() == board["moves_left"]);
    }
}

TEST_CASE("a worksheet fits 80 columns, and no page splits a puzzle", "[pipes]") {
    const std::string flags = GENERATE("--size 4x4", "--size 12x12 --moves 36",
                                       "--size 26x26 --moves 999 --target 3000", "--size 1x26");
    const std::string out = Sandbox().run("finch-arcade print --count 4 --seed 1 " + flags).out;
    for (const std::string_view line : split(out, "\n\f")) REQUIRE(line.size() <= 80);
    REQUIRE(split(out, "\f").size() > 1);
    for (const std::string_view page : split(out, "\f")) {
        CHECK(std::ranges::count(page, '\n') <= 60);
        CHECK((page.starts_with("Puzzle ") || page.starts_with("More or Less")));
    }
}

TEST_CASE("answers and solve work each move out", "[pipes]") {
    const Sandbox home;
    home.write("board", "target: 9\nmoves: 1\noperations: -\n3 7 \nplayed: b1");
    CHECK_THAT(home.run("finch-arcade print --answers board").out,
               has("1. a1: 7 - 3 = 4, so b1 becomes 4 and the sum 7\n"));
    CHECK_THAT(home.run("finch-arcade solve board").out,
               has("1. a1: 7 minus 3 is 4, so b1 becomes 4 and the sum is 7.\n"));
}

TEST_CASE("a whole answer can be typed on one line, up to the first pick that is refused",
          "[pipes]") {
    const Sandbox home;
    const std::string puzzle = "finch-arcade puzzle --json" + corner_case;
    CHECK(events(home.run(puzzle, "b1 b2, d2 C2 c1\n").out, "result").at(0)["outcome"] == "exact");
    const std::string out = home.run(puzzle, GENERATE("b1 b2 d3 d2\n", "b1 b2 oops d2\n")).out;
    CHECK(events(out, "error").size() == 1);
    CHECK(last_event(out, "board")["current"] == "b2");
}

TEST_CASE("a sheet leads to its own answers, and each answer plays, whatever the file's name",
          "[pipes]") {
    const Sandbox home;
    for (const char* name : {"-week1.puzzle", "it's \x1b\xff", "stats"})
        home.write(name, "target: 39\nmoves: 2\n3709\n5182\n");
    const std::string what = GENERATE("--count 3 --size 3x3 --moves 3", "--level 28 --count 3",
                                      "--daily --count 3", "-- -week1.puzzle it* stats");
    const std::string sheet = home.run("finch-arcade print " + what + " 2>note | tee sheet").out;
    CHECK_THAT(sheet, !has("Play it") && !has("finch-arcade") && !has("answers"));
    const Finished answers = home.run("sed '0,/To print the answers/d' note | bash | tee answers");
    CHECK(answers.err.empty());
    CHECK_THAT(answers.out, has("there may be others") && has("\n 1  ") && !has("--seed \\"));
    CHECK(home.run("grep -o '^Target.*now' sheet").out ==
          home.run("grep -o '^Target.*now' answers").out);
    CHECK(home.run("tr '\\f' '\\n' <answers | sed -n '/^  echo/,/^$/p' | bash | grep -c '^Exact' ")
              .out == "6\n");
}

TEST_CASE("print warns about answers for an unknown sheet, and about an unreachable target",
          "[pipes]") {
    const Sandbox home;
    CHECK_THAT(home.run("finch-arcade print --answers").err, has("no --seed"));
    CHECK(home.run("finch-arcade print --answers --seed 1").err.empty());
    CHECK_THAT(home.run("finch-arcade print --size 3x3 --moves 1 --target 81").err,
               has("is out of reach"));
    CHECK_THAT(home.run("finch-arcade print $DATA/boards/always-over.puzzle").err,
               has("is out of reach"));
}

TEST_CASE("print stops when its output pipe is closed", "[pipes]") {
    CHECK_THAT(
        Sandbox().run("finch-arcade print --count 1000 --size 26x26 --moves 999 | head -1").out,
        has("More or Less"));
}

TEST_CASE("a sheet and the answers that it suggests have the same puzzles", "[pipes]") {
    const auto [config, flags] = GENERATE(table<std::string, std::string>({
        {"", "--count 3"},
        {"[puzzle]\nseed = 7", "--count 3"},
        {"[print]\nseed = 7", "--count 3"},
        {"", "a.puzzle b.puzzle --ops mixed"},
        {"[puzzle]\nseed = 7", "a.puzzle b.puzzle --ops mixed"},
    }));
    CAPTURE(config, flags);
    const Sandbox home;
    home.write(".config/finch-arcade/config.toml", config);
    for (const char* file : {"a.puzzle", "b.puzzle"})
        home.write(file, "target: 40\nmoves: 12\n3709\n5182\n");
    home.run("finch-arcade print " + flags + " >sheet 2>note");
    const Finished answers =
        home.run(R"(sed '0,/To print the answers/d; $s/$/ --json/' note | bash)");

    // The sheet is text, so the answers' boards are written as the sheet would show them.
    std::string targets;
    std::string rows;
    std::string operations;
    for (const Json& board : events(answers.out, "board")) {
        targets += "Target " + board["target"].dump() + '\n';
        for (const Json& row : board["grid"]) {
            for (const Json& digit : row) rows += digit.dump();
        }
        for (const Json& operation : board["operations"]) operations += operation;
    }
    REQUIRE_FALSE(targets.empty());
    CHECK(home.run("grep -o '^Target [0-9]*' sheet").out == targets);
    CHECK(home.run("grep '|' sheet | cut -c4- | tr -dc 0-9").out == rows);
    CHECK(home.run("grep ^Operation sheet | tr -dc '+*/-'").out == operations);
}

}  // namespace arcade::test
