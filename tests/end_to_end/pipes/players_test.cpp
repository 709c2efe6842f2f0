#include "logic/base/text.hpp"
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

TEST_CASE("a player's folder of this format is read in full", "[pipes]") {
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

TEST_CASE("a run in a pipe keeps no history and no autosave", "[pipes]") {
    const Sandbox home;
    home.run("echo r | finch-arcade duel && finch-arcade puzzle", "a1\nb1\n");
    CHECK_FALSE(exists(home.path() / data_folder));
}

TEST_CASE("a name of two words without quotes gets advice to add them", "[pipes]") {
    const std::string arguments =
        GENERATE("puzzle --player Jo Smith --size 3x3", "puzzle --player=Jo Smith",
                 "puzzle week1.puzzle --player Jo Smith", "--player Jo Smith duel",
                 "puzzle --player Jo Smith week1.puzzle", "stats --rename Jo Smith");
    const Sandbox home;
    const Finished refused = home.run("finch-arcade " + arguments);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, has("use quotes") && has("\"Jo Smith\""));
}

TEST_CASE("a board file may come straight after a player's name", "[pipes]") {
    const Sandbox home;
    home.write("week1", home.read(TEST_DATA "/boards/corner-case.puzzle"));
    CHECK(home.run("finch-arcade puzzle --player Jo week1").status == 0);
    const Finished missing = home.run("finch-arcade puzzle --player Jo week2.puzzle");
    CHECK(missing.status == 1);
    CHECK_THAT(missing.err, has("week2.puzzle") && !has("quotes"));
}

}  // namespace arcade::test
