#include "logic/text.hpp"
#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("each player's result for one puzzle is kept, and shown in one table", "[pipes]") {
    const Sandbox home;
    const std::string puzzle = "finch-arcade puzzle --history" + corner_case;
    home.run(puzzle + "--player ../Robin", "b1\nb2\nd2\nc2\nc1\n");
    home.run(puzzle + "--player 数学", "hint\nb1\nb2\nd2\nc2\nc1\n");
    home.run(puzzle, "a1\nb1\nc1\nd1\nd2\n");
    const auto players = events(home.run("finch-arcade stats --players --json").out, "player");
    REQUIRE(players.size() == 3);
    CHECK(players[0]["name"].is_null());
    CHECK(players[1]["name"] == "../Robin");
    CHECK(players[1]["puzzle"]["shared"].at(0)["result"] == "exact");
    CHECK(players[2]["puzzle"]["shared"].at(0)["result"] == "exact, helped");
    CHECK_THAT(home.run("finch-arcade stats --players").out,
               has("Corner case") && has("\n数学       0 (help)"));
    CHECK(home.run("find . -name '*Robin*'").out.empty());

    home.run("finch-arcade stats --reset --player ../ROBIN", "yes\n");
    CHECK(events(home.run("finch-arcade stats --players --json").out).size() == 2);
    CHECK(home.run("finch-arcade stats --player $'a\\e[2J'").status == 2);
}

TEST_CASE("a player's folder of this format opens whole", "[pipes]") {
    const Finished shown = Sandbox().run(
        "cp -r $DATA/formats/players-1 finch-arcade; XDG_DATA_HOME=$PWD finch-arcade stats "
        "--player Zoë");
    CHECK_THAT(shown.out,
               has("1 game: 2 tries, off by 12.5 on average") && has("1 puzzle: 1 exact"));
}

TEST_CASE("only a typed --history records a piped run", "[pipes]") {
    const Sandbox home;
    home.write(".config/finch-arcade/config.toml", "history = true");
    home.run("echo r | finch-arcade duel; echo r | finch-arcade duel --history");
    CHECK(events(home.run("finch-arcade stats --json").out).at(1)["played"] == 1);
}

TEST_CASE("playing a board again counts as help, and capitals make no new player", "[pipes]") {
    const Sandbox home;
    const std::string puzzle =
        "finch-arcade puzzle --json --history --unaided --size 1x2 --moves 1 --seed 1 ";
    CHECK(events(home.run(puzzle + "--player Иван", "a1 b1\nnew seed 1\na1\nb1\n").out, "result")
              .at(1)["helped"] == true);
    CHECK(events(home.run("finch-arcade stats --json --player иван").out).at(2)["played"] == 1);
}

TEST_CASE("a name in the config may have spaces, with or without quotes", "[pipes]") {
    const Sandbox home;
    home.write("config", GENERATE("player = Mary Ann", "player = 'Mary Ann'"));
    CHECK_THAT(home.run("finch-arcade stats --config config").out, has("Player  Mary Ann\n"));
}

TEST_CASE("a room's config holds under the user's own", "[pipes]") {
    const Sandbox home;
    home.write("room/finch-arcade/config.toml",
               "json = true\n[puzzle]\nsize = 2x2\nmoves = 3\nunaided = true");
    home.write("far/finch-arcade/config.toml", "[puzzle]\nsize = 3x3\ntarget = 7");
    home.write(".config/finch-arcade/config.toml", "[puzzle]\nmoves = 4");
    const std::string out =
        home.run("XDG_CONFIG_DIRS+=:$PWD/far finch-arcade puzzle", "a1\nb1\nhint\nundo\nrestart\n")
            .out;
    const Json board = events(out).at(0);
    CHECK(Json{board["grid"].size(), board["moves_left"], board["target"]} == Json{2, 4, 7});
    CHECK(events(out, "error").size() == 3);
}

TEST_CASE("a level leads on to the next, and one that there is not is refused", "[pipes]") {
    const std::string said =
        Sandbox().run("finch-arcade puzzle --level 1", "a1\na2\nlevel 31\nlevel 2\n").out;
    CHECK_THAT(said, has("Type level 2 for") && has("not from 1 to 30") && has("(Level 2)"));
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
               has("Now: [+]. Next: + + and 2 more"));
}

TEST_CASE("each command's help has examples of its own", "[pipes]") {
    const std::string command =
        GENERATE("guess", "duel", "puzzle", "solve", "print", "stats", "robot check");
    const std::string help =
        Sandbox()
            .run("finch-arcade " + command +
                 " --help | sed '1,/^Examples:/d; /^$/,$d' | grep finch-arcade")
            .out;
    REQUIRE(split(help, "\n").size() >= 2);
    for (const std::string_view line : split(help, "\n"))
        CHECK_THAT(std::string(line), has("finch-arcade " + command));
}

}  // namespace arcade::test
