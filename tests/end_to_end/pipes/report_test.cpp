// Collecting a class's results, and marking them.
#include <regex>

#include <unistd.h>

#include "tests/end_to_end/common.hpp"

namespace arcade::test {
namespace {

const std::string play_puzzle = "finch-arcade puzzle --history" + corner_case;
const std::string exact_line = "b1 b2 d2 c2 c1\n";

/// The rows, with each time checked and taken out.
std::string csv(const Sandbox& home, const std::string& flags) {
    const std::string out = home.run("finch-arcade stats --csv " + flags).out;
    const std::string heading = "\uFEFFplayer,time,game,label,try,outcome,score,helped\r\n";
    REQUIRE(out.starts_with(heading));
    const std::string rows = std::regex_replace(
        out.substr(heading.size()), std::regex(R"(,\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,)"), ",");
    return std::regex_replace(rows, std::regex("\r\n"), "\n");
}

/// Root reads any file, so it gives up that power first.
Finished run_as_user(const Sandbox& home, const std::string& command) {
    return home.run(
        (geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : "") + command);
}

}  // namespace

TEST_CASE("the CSV has a row for each attempt at each game", "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle, "b1 b2\n");
    home.run(play_puzzle, exact_line);
    home.run("finch-arcade puzzle --history --level 1", "hint\na1 a2\n");
    home.run("finch-arcade guess --history --games 3 --range 100 --seed 7 --secrets 1,2,3",
             "1\n1\n2\n3\n");
    home.run("finch-arcade guess --history --games 3 --range 50 --seed 7 --secrets 1,2,3", "1\n");
    home.run("finch-arcade duel --history --rules fighters --first-to 9 --seed 7", "4 4 4\n");
    const std::string rows = csv(home, "");
    CHECK_THAT(
        rows,
        has(",puzzle,\"Corner case (3x4, 4 moves, target 62)\",1,left,,no\n"
            ",puzzle,\"Corner case (3x4, 4 moves, target 62)\",2,exact,0,yes\n,puzzle,Level 1,1,"));
    CHECK_THAT(rows, has(",yes\n,guess,\"3 games, 1 to 100, seed 7\",1,finished,4,yes\n"
                         ",guess,\"3 games, 1 to 50, seed 7\",1,left,,yes\n"
                         ",duel,\"fighters, first to 9, seed 7\",1,left,"));
    CHECK(std::ranges::count(rows, '\n') == 6);
}

TEST_CASE("a name or a title that looks like a formula stays text", "[pipes]") {
    const Sandbox home;
    home.write("board", "title: =SUM(A1)\ntarget: 9\nmoves: 1\n1 4\n");
    home.run("finch-arcade puzzle --history board --player '=1+\"1\"'", "a1 b1\n");
    CHECK(csv(home, "--players") ==
          "\"'=1+\"\"1\"\"\",puzzle,\"'=SUM(A1) (1x2, 1 move, target 9)\",1,exact,0,no\n");
}

TEST_CASE("a new term leaves out what came before it, in every form of stats", "[pipes]") {
    const Sandbox home;
    home.write(data_folder + "history.jsonl",
               R"({"v":1,"time":946728000,"game":"duel","kind":"rps","wins":1})"
               "\n");
    home.run(play_puzzle + "--player Ann", exact_line);
    CHECK(csv(home, "--players --since 2000-01-01").starts_with(",duel,rps,1,finished,1,no\nAnn,"));
    CHECK(csv(home, "--players --since 2000-01-03").starts_with("Ann,"));
    CHECK_THAT(home.run("finch-arcade stats --players --since 2000-01-03").out,
               has("1 player\n") && !has("Duel"));
    CHECK_THAT(home.run("finch-arcade stats --since 2000-01-03").out, !has("1 duel"));
}

TEST_CASE("homes and copies are collected, each history once, and nothing is written there",
          "[pipes]") {
    const Sandbox home;
    home.run("XDG_DATA_HOME=$PWD/class/amy/.local/share " + play_puzzle, exact_line);
    home.run("cp -r class/amy/.local/share/finch-arcade stick");
    home.run("XDG_DATA_HOME=$PWD/class/amy/.local/share " + play_puzzle, exact_line);
    home.run("XDG_DATA_HOME=$PWD/class/bob/Desktop " + play_puzzle, exact_line);
    home.run(
        "XDG_DATA_HOME=$PWD/class/pc7 " + play_puzzle + "--player Cat; cp -r class/pc7 class/pc7b",
        exact_line);
    const std::string listing = home.run("ls -lRA --full-time class stick").out;
    const auto players =
        events(home.run("finch-arcade stats --players --json --from class --from stick").out);
    REQUIRE(players.size() == 3);
    CHECK(Json{players[0]["name"], players[1]["name"], players[2]["name"]} ==
          Json{"amy", "bob", "Cat"});
    CHECK(std::ranges::count(csv(home, "--players --from class --from stick"), '\n') == 4);
    CHECK(home.run("ls -lRA --full-time class stick").out == listing);
    CHECK(home.run("finch-arcade stats --players --from nowhere").status == 1);
}

TEST_CASE("an unnamed pupil is named for the folder that sets theirs apart", "[pipes]") {
    const auto [folders, from, names] = GENERATE(table<std::string, std::string, Json>(
        {{"7a/amy 7a/bob 7b/cy", ".", {"amy", "bob", "cy"}},
         {"7a/amy 7b/amy 7b/bob", ".", {"7a/amy", "7b/amy", "bob"}},
         {"amy/backup bob/backup", ".", {"amy", "bob"}},
         {"amy bob", "amy/finch-arcade --from bob/finch-arcade/", {"amy", "bob"}},
         {"class/amy", ".", Json::array({"amy"})}}));
    const Sandbox home;
    home.run(
        "for pupil in " + folders +
        "; do echo r | XDG_DATA_HOME=$PWD/$pupil finch-arcade duel --history; done; ln -s . loop");
    Json found = Json::array();
    for (const Json& player :
         events(home.run("finch-arcade stats --players --json --from " + from).out))
        found.push_back(player["name"]);
    CHECK(found == names);
}

TEST_CASE("a closed home is named at any depth, but not a private folder in an open one",
          "[pipes]") {
    const Sandbox home;
    home.run("mkdir -p class/7a/{amy/.local,amy/.ssh,bob}; chmod 0 class/7a/{amy/.ssh,bob}");
    const Finished shown = run_as_user(home, "finch-arcade stats --players --from class");
    home.run("chmod 700 class/7a/{amy/.ssh,bob}");
    CHECK(shown.status == 1);
    CHECK_THAT(shown.err, has("bob: cannot read") && !has("amy"));
}

TEST_CASE("a history that cannot be read is named with its owner, and the rest are shown",
          "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle + "--player Ann; chmod 0 " + data_folder + "players/*/history.jsonl",
             exact_line);
    home.run(play_puzzle + "--player Bob", exact_line);
    const Finished shown = run_as_user(
        home, "finch-arcade stats --players" + GENERATE(as<std::string>{}, "", " --from ."));
    CHECK(shown.status == 1);
    CHECK_THAT(shown.out, has("Bob"));
    CHECK_THAT(shown.err, has("Ann: cannot read"));

    home.run("chmod 0 " + data_folder + "players");
    const Finished none = run_as_user(home, "finch-arcade stats --players");
    home.run("chmod 700 " + data_folder + "players");
    CHECK(none.status == 1);
    CHECK_THAT(none.out + none.err, has("players: Permission denied") && !has("Nobody"));
}

TEST_CASE("a match is shown beside everyone else's, with fixed secrets marked", "[pipes]") {
    const Sandbox home;
    const std::string match = "finch-arcade guess --history --games 3 --range 50 --seed 7 ";
    home.run(match + "--player Bea --secrets 1,1,1", "1\n1\n1\n");
    home.run("{ seq 50; seq 50; seq 50; seq 50; } | " + match + "--player Álvaro");
    const std::string table = home.run("finch-arcade stats --players").out;
    CHECK_THAT(table, has("#1  3 games, 1 to 50, seed 7") && has("3 tries, helped") &&
                          !has("Duel") && !has("Puzzle"));
    CHECK(table.find("Álvaro") < table.find("Bea"));
}

TEST_CASE("no number follows a name that reads from right to left", "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle + "--player שרה", exact_line);
    CHECK_THAT(home.run("finch-arcade stats --players").out, has("0 | שרה\n"));
}

TEST_CASE("a player can be renamed, and two become one", "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle + "--player Robni", "b1 b2\n");
    home.run("finch-arcade duel --history --player Robin", "r\n");
    CHECK_THAT(home.run("finch-arcade stats --player Robni --rename Robin").out,
               has("games of both"));
    const std::string rows = csv(home, "--players");
    CHECK_THAT(rows, has("Robin,puzzle") && has("Robin,duel") && !has("Robni"));
    CHECK(home.run("dirname " + data_folder +
                   "players/*/{history.jsonl,unfinished/*.puzzle} | sed s,/unfinished,, | uniq | "
                   "wc -l")
              .out == "1\n");
    CHECK(home.run("finch-arcade stats --player Robni --rename Robin").status == 2);
}

TEST_CASE("a data folder of format 3 opens whole", "[pipes]") {
    const Sandbox home;
    home.run("mkdir -p .local/share; cp -r $DATA/formats/data-folder-3 " + data_folder);
    CHECK(csv(home, "--players") == home.read(TEST_DATA "/formats/data-folder-3.csv"));
    // The unfinished daily goes on, with the hint that it had.
    CHECK_THAT(
        home.run("finch-arcade puzzle --history --player Zoë --date 2026-12-27", "save now\n").out,
        has("11 moves left"));
    CHECK_THAT(home.read("now"), has("helped"));
}

}  // namespace arcade::test
