// The CSV and the class's table.
#include "tests/end_to_end/pipes/marking.hpp"

namespace arcade::test {

TEST_CASE("the CSV has a row for each attempt at each game", "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle, "b1 b2\n");
    home.run(play_puzzle + "--unaided", exact_solution);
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
    home.run(play_puzzle + "--player Ann", exact_solution);
    CHECK(csv(home, "--players --since 2000-01-01").starts_with(",duel,rps,1,finished,1,no\nAnn,"));
    CHECK(csv(home, "--players --since 2000-01-03").starts_with("Ann,"));
    CHECK_THAT(home.run("finch-arcade stats --players --since 2000-01-03").out,
               has("1 player\n") && !has("Duel"));
    CHECK_THAT(home.run("finch-arcade stats --since 2000-01-03").out, !has("1 duel"));
}

TEST_CASE("a match is shown beside everyone else's, with fixed secrets marked", "[pipes]") {
    const Sandbox home;
    const std::string match = "finch-arcade guess --history --games 3 --range 50 --seed 7 ";
    home.run(match + "--player Bea --secrets 1,1,1", "1\n1\n1\n");
    home.run("{ seq 50; seq 50; seq 50; seq 50; } | " + match + "--player Álvaro");
    const std::string table = home.run("finch-arcade stats --players").out;
    CHECK_THAT(table, has("#1  3 games, 1 to 50, seed 7") && has("3 (help)") && !has("Duel") &&
                          !has("Puzzle"));
    CHECK(table.find("Álvaro") < table.find("Bea"));
}

TEST_CASE("the marks come before the totals, with duels, and with games that were left",
          "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle + "--player Ann", "b1 b2\n");
    home.run(play_puzzle + "--player Bob", exact_solution);
    for (const std::string name : {"Ann", "Bob"})
        home.run("finch-arcade duel --history --seed 7 --player " + name, "p\n");
    CHECK_THAT(home.run("finch-arcade stats --players").out,
               has("Duel marks show wins minus losses (higher is better)\n  #1  rps, seed 7\n") &&
                   has("Player  #1    #2\nAnn      1  left\nBob      1     0\n\nTotals"));
}

TEST_CASE("pupils who have finished nothing are still named", "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle + "--player Ann", "b1 b2\n");
    CHECK_THAT(home.run("finch-arcade stats --players").out, has("1 player") && has("\nAnn "));
}

TEST_CASE("two labels are equal only if they name the same board or match", "[pipes]") {
    const Sandbox home;
    home.write("one", "title: Week 1\ntarget: 9\nmoves: 1\n1 4\n");
    home.write("other", "title: Week 1\ntarget: 9\nmoves: 1\n2 4\n");
    const std::string deal = "--seed 1 --size 1x2 --moves 1 --target 9 --difficulty ";
    for (const std::string& board :
         std::vector<std::string>{"one", "one --target 8", "other", deal + "easy", deal + "hard"})
        home.run("finch-arcade puzzle --history " + board, "a1 b1\n");
    const auto labels = [&] {
        return home.run(R"(finch-arcade stats --csv | cut -s -d'"' -f2 | sort -u | wc -l)").out;
    };
    CHECK(labels() == "4\n");
    for (const std::string seed : {"1", "2", "1"})
        home.run("finch-arcade duel --history --level 1 --seed " + seed, "r\n");
    CHECK(labels() == "6\n");
    CHECK(std::regex_search(
        csv(home, ""),
        std::regex(R"(seed 1",1,left,.*,no\n.*seed 2",1,left,.*,no\n.*seed 1",2,left,.*,yes\n)")));
}

TEST_CASE("no number follows a name that reads from right to left", "[pipes]") {
    const Sandbox home;
    home.run(play_puzzle + "--player שרה", exact_solution);
    CHECK_THAT(home.run("finch-arcade stats --players").out, has("0 | שרה\n"));
}

TEST_CASE("a data folder of format 3 is read in full", "[pipes]") {
    const Sandbox home;
    home.run("mkdir -p .local/share; cp -r $DATA/formats/data-folder-3 " + data_folder);
    CHECK(csv(home, "--players") == home.read(TEST_DATA "/formats/data-folder-3.csv"));
    // The unfinished daily goes on, with the hint that it had.
    CHECK_THAT(
        home.run("finch-arcade puzzle --history --player Zoë --date 2026-12-27", "save now\n").out,
        has("11 moves left"));
    CHECK_THAT(home.read("now"), has("helped"));
}

TEST_CASE("stats shows the history, and clears it only after a yes", "[pipes]") {
    const Sandbox home;
    home.write(data_folder + "history.jsonl", home.read(TEST_DATA "/formats/history-1.jsonl"));
    home.run("finch-arcade stats --reset; finch-arcade stats --reset <<<no");
    CHECK_THAT(home.run("finch-arcade stats").out, has("2 duels: 8 wins, 4 losses, 2 ties"));
    CHECK(events(home.run("finch-arcade stats --json").out).at(0) ==
          Json::parse(
              R"({"event":"stats","game":"guess","played":3,"tries":13,"bests":{"1 to 100":5}})"));
    home.run("finch-arcade stats --reset", "yes\n");
    CHECK(events(home.run("finch-arcade stats --json").out).at(0)["played"] == 0);
}

TEST_CASE("the table has the latest 30 contests of a game, and says so", "[pipes]") {
    const Sandbox home;
    home.run(R"(for seed in {101..131}; do for name in Ann Bob; do
        finch-arcade duel --history --seed $seed --player $name <<<r; done; done)");
    CHECK_THAT(home.run("finch-arcade stats --players").out,
               has("the latest 30 of 31") && has("seed 131") && !has("seed 101"));
}

TEST_CASE("a game whose history cannot be read says so, and still plays", "[pipes]") {
    const Sandbox home;
    home.write(data_folder + "history.jsonl/a folder in its place", "");
    const Finished played = home.run(play_puzzle, exact_solution);
    CHECK_THAT(played.out, has("Exact!"));
    CHECK_THAT(played.err, has("history.jsonl is not an ordinary file"));
}

}  // namespace arcade::test
