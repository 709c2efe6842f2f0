#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("a board event shows the game, with a preview for each B", "[pipes]") {
    const auto boards =
        events(Sandbox().run("finch-arcade puzzle --json" + corner_case, "a1\nb1\n").out, "board");
    CHECK(boards.at(0)["current"].is_null());
    CHECK(boards.at(0)["previews"] == Json::object());
    CHECK(boards.at(2) == Json::parse(R"({"event":"board","grid":[[0,7,0,9],[5,1,8,2],[6,4,4,0]],
        "target":62,"sum":46,"moves_left":3,"current":"b1","operations":["-","*","/"],
        "previews":{"a1":7,"c1":7,"d1":8,"b2":6,"b3":3},"all_operations":["-","*","/"],
        "out_of_reach":["a1","c1","d1","b2","b3"]})"));
}

TEST_CASE("commands still work after the result", "[pipes]") {
    const Sandbox home;
    const std::string out =
        home.run("finch-arcade puzzle --json" + corner_case,
                 "b1\nb2\nd2\nc2\nc1\nsave My Game\nnew\nload My Game\nundo\nhint\nredo\n")
            .out;
    const Json exact{{"event", "result"}, {"outcome", "exact"}, {"sum", 62},      {"target", 62},
                     {"helped", false},   {"try", 1},           {"taken_back", 0}};
    Json helped = exact;
    helped.update({{"helped", true}, {"try", 2}});
    CHECK(events(out, "result") == std::vector<Json>{exact, exact, helped});
    CHECK(events(out, "hint").at(0)["proven"] == true);
    CHECK_THAT(home.read("My Game"), has("played: b1 b2 d2 c2 c1\n"));
}

TEST_CASE("solve gives each sample board's best ending", "[pipes]") {
    using Sample = std::tuple<std::string, std::string, int>;
    const auto [file, outcome, sum] = GENERATE(
        Sample{"corner-case.puzzle", "exact", 62}, Sample{"from-a-spreadsheet.csv", "exact", 62},
        Sample{"typed.txt", "exact", 62}, Sample{"half-played.puzzle", "under", 61},
        Sample{"always-over.puzzle", "over", 51}, Sample{"one-row.puzzle", "exact", 39});
    const Sandbox home;
    const Json solution =
        events(home.run("finch-arcade solve --json $DATA/boards/" + file).out).at(0);
    CHECK(solution["outcome"] == outcome);
    CHECK(solution["sum"] == sum);
    CHECK(solution["proven"] == true);

    std::string line;
    for (const Json& cell : solution["line"]) line += cell.get<std::string>() + '\n';
    CHECK(events(home.run("finch-arcade puzzle --json $DATA/boards/" + file, line).out, "result")
              .at(0)["sum"] == sum);
}

TEST_CASE("a file that is no board is refused, with the file and the cause", "[pipes]") {
    using Sample = std::pair<std::string, std::string>;
    const auto [file, cause] = GENERATE(
        Sample{"$DATA/boards/bad-key.puzzle", "bad-key.puzzle: line 1: unknown key \"traget\""},
        Sample{"$DATA/boards/bad-ragged.puzzle", "line 5"}, Sample{"/dev/zero", "device"},
        Sample{".", "directory"}, Sample{"missing", "No such file"},
        Sample{"<(yes 1)", "over 1 MB"}, Sample{"<(head -c 999 /bin/sh)", "binary"});
    const Finished refused = Sandbox().run("finch-arcade puzzle " + file);
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, has(cause));
}

TEST_CASE("what a file leaves out is chosen, and named on standard error", "[pipes]") {
    const Sandbox home;
    home.write("board", "Aim for 12\n12\n34\n");
    const Finished played = home.run("finch-arcade puzzle --json board");
    CHECK_THAT(played.err, has("no target or moves, so the game chose a target of " +
                               events(played.out).at(0)["target"].dump() + " and 3 moves."));
    CHECK(home.run("finch-arcade solve board --target 9 --moves 2").err.empty());
}

TEST_CASE("a review is the same from the game and from its save", "[pipes]") {
    const Sandbox home;
    const std::string out = home.run("finch-arcade puzzle --json" + corner_case,
                                     "review\nb1\nb2\nd2\nc2\na2\nreview\nsave lost\n")
                                .out;
    CHECK(events(out, "error").size() == 1);
    const Json review = events(out, "review").at(0);
    CHECK(
        review ==
        Json::parse(
            R"({"event":"review","endings":[62,62,62,62,62,55],"mistakes":[{"pick":4,"played":"a2","better":"c1"}],"proven":true})"));
    CHECK(events(home.run("finch-arcade solve lost --review --json").out, "review").at(0) ==
          review);
}

TEST_CASE("a day's puzzle depends on nothing else, and gives a result to share", "[pipes]") {
    const Sandbox home;
    home.write(".config/finch-arcade/config.toml", "[puzzle]\nsize = 2x2\nlevel = 3");
    const auto board = [&](const std::string& command) {
        return events(home.run(command + " --json").out).at(0)["grid"];
    };
    CHECK(board("finch-arcade puzzle --daily --date 2026-12-21 --seed 1") ==
          board("finch-arcade print --date 2026-12-21 --config /dev/null"));
    const std::string play =
        "finch-arcade print --answers --json --date $day | grep -o 'line.*' | grep -Eo "
        "'[a-z][0-9]' | finch-arcade puzzle --history --json --date $day";
    const auto results =
        events(home.run("for day in 2026-12-21 2026-12-22; do " + play + "; done").out, "result");
    CHECK(results.at(1)["share"] == "Finch Arcade 2026-12-22: exact, no help ■■■■■■");
}

TEST_CASE("a failed load or save leaves the game and the old file as they were", "[pipes]") {
    const Sandbox home;
    home.write("old", "precious");
    // A file size limit of 0 fails writes as a full disk does. The pipe to cat is exempt, and
    // with no TMPDIR, ThreadSanitizer writes no file of its own.
    const std::string out =
        home.run("(ulimit -f 0; TMPDIR=none finch-arcade puzzle --json" + corner_case + ") | cat",
                 "a1\nload old\nsave old\nsave no/such/folder\nb1\n")
            .out;
    REQUIRE(events(out, "error").size() == 3);
    CHECK(last_event(out, "board")["sum"] == 46);
    CHECK(home.read("old") == "precious");
    CHECK(home.run("ls -A | grep tmp").out.empty());
}

TEST_CASE("a title cannot reach the terminal as control codes", "[pipes]") {
    const Sandbox home;
    home.write("board", "title: a\x1b[31mb {} %n\n12\n34\n");
    CHECK_THAT(home.run("finch-arcade puzzle board").out, has("a[31mb {} %n"));
}

TEST_CASE("a target of the user's own is played, with a warning if it is unreachable", "[pipes]") {
    const std::string out =
        Sandbox().run("finch-arcade puzzle --json --size 26x26 --moves 9 --target 6084").out;
    CHECK(events(out, "board").at(0)["target"] == 6084);
    CHECK(events(out, "warning").size() == 1);
}

TEST_CASE("solve stops at its time, or on Ctrl-C, with its best so far", "[pipes]") {
    const Sandbox home;
    home.run("finch-arcade puzzle --seed 1 --size 26x26 --moves 999 --target 6084", "save hard\n");
    const Json timed = events(home.run("finch-arcade solve hard --json --time 0").out).at(0);
    CHECK(timed["proven"] == false);
    CHECK(timed["line"].size() == 1000);

    const Tmux terminal(home, "finch-arcade solve hard --time 1000 >answer");
    terminal.see("Best so far");
    terminal.press("C-c");
    terminal.see("status=130");
    CHECK_THAT(home.read("answer"), has("A better one may exist"));
}

TEST_CASE("a level leads on to the next, and a level that does not exist is refused", "[pipes]") {
    const std::string said =
        Sandbox().run("finch-arcade puzzle --level 1", "a1\na2\nlevel 31\nlevel 2\n").out;
    CHECK_THAT(said, has("Type next for level 2") && has("not from 1 to 30") && has("(Level 2)"));
}

TEST_CASE("new takes the game menu's settings, and a mistake changes nothing", "[pipes]") {
    const Sandbox home;
    const auto boards = events(
        home.run("finch-arcade puzzle --json",
                 "new target 20 HARD 2x3 moves 4 plus\nnew 9x9 moves 0\nnew\na1\nb1\nrestart\nnew "
                 "easy 5x5 moves auto target auto mixed seed 3\n")
            .out,
        "board");
    REQUIRE(boards.size() == 7);
    CHECK(boards[2]["operations"] == Json{"+", "+", "+"});
    CHECK(Json{boards[2]["target"], boards[2]["moves_left"]} == Json{20, 4});
    CHECK(boards[5] == boards[2]);
    CHECK(boards[6] ==
          events(home.run("finch-arcade puzzle --json --difficulty easy --size 5x5 --seed 3").out)
              .at(0));
    CHECK_THAT(home.run("finch-arcade puzzle --size 2x2 --moves 5 --ops plus").out,
               has("Now: add. Next: add, add. Then: add, add."));
}

TEST_CASE("a cell of two lines, a fence and a sentence are read as they were meant", "[pipes]") {
    const std::string file = GENERATE("two-line-title.csv", "fenced.txt", "slip-target-is.txt");
    const Finished printed = Sandbox().run("finch-arcade print --json $DATA/boards/" + file);
    const Json board = last_event(printed.out, "board");
    CHECK(board["grid"] == Json::parse("[[3,7,0,9],[5,1,8,2],[6,4,4,0]]"));
    if (file.ends_with(".csv")) {
        CHECK(board["label"] == "Maths club 2026");
    } else {
        CHECK(board["target"] == 62);
    }
}

TEST_CASE("two blocks of rows are read as one board with a warning, and double spacing gives none",
          "[pipes]") {
    const Sandbox home;
    const Finished joined = home.run("finch-arcade solve $DATA/boards/two-boards.txt");
    CHECK(joined.status == 0);
    CHECK_THAT(joined.err, has("line 5") && has("two boards") && has("4x4"));
    home.write("spaced", "target: 9\n\nmoves: 1\n\n12\n\n34\n\n56\n");
    CHECK(home.run("finch-arcade solve spaced").err.empty());
}

}  // namespace arcade::test
