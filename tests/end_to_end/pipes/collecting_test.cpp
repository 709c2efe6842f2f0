// Tests how `stats --players --from` finds histories and tells pupils apart.
#include "tests/end_to_end/pipes/marking.hpp"

namespace arcade::test {
namespace {

/// Returns the pupils' names that `stats` reports. `flags` starts with the folder to search.
Json names_under(const Sandbox& home, const std::string& flags) {
    Json found = Json::array();
    for (const Json& player :
         events(home.run("finch-arcade stats --players --json --from " + flags).out, "player"))
        found.push_back(player["name"]);
    return found;
}

}  // namespace

TEST_CASE("homes and copies are collected, each history once, and nothing is written there",
          "[pipes]") {
    const Sandbox home;
    home.run("XDG_DATA_HOME=$PWD/class/amy/.local/share " + play_puzzle, exact_solution);
    home.run("cp -r class/amy/.local/share/finch-arcade stick");
    home.run("XDG_DATA_HOME=$PWD/class/amy/.local/share " + play_puzzle, exact_solution);
    home.run("XDG_DATA_HOME=$PWD/class/bob/Desktop " + play_puzzle, exact_solution);
    home.run(
        "XDG_DATA_HOME=$PWD/class/pc7 " + play_puzzle + "--player Cat; cp -r class/pc7 class/pc7b",
        exact_solution);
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
         {"players/amy players/bob", "players", {"amy", "bob"}},
         {"players/1 players/2", ".", {"1", "2"}},
         {"amy bob dot/homework", ".", {"amy", "bob", "dot"}},
         {"class/amy", "class", Json::array({"amy"})}}));
    const Sandbox home;
    home.run(
        "for pupil in " + folders +
        "; do echo r | XDG_DATA_HOME=$PWD/$pupil finch-arcade duel --history; done; ln -s . loop");
    CHECK(names_under(home, from) == names);
}

TEST_CASE("an unreadable home is reported at any depth, but not a private folder in a readable one",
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
             exact_solution);
    home.run(play_puzzle + "--player Bob", exact_solution);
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

TEST_CASE("the same name on two logins is two pupils, unless --by-name", "[pipes]") {
    const Sandbox home;
    for (const std::string machine : {"class/pc1", "class/pc2"})
        home.run(on_machine(machine) + play_puzzle + "--player Sam", exact_solution);
    CHECK(names_under(home, "class") == Json::array({"Sam (pc1)", "Sam (pc2)"}));
    CHECK_THAT(csv(home, "--players --from class"), !has(",2,") && !has("yes"));
    CHECK_THAT(home.run("finch-arcade stats --players --from class").err, has("--by-name"));
    CHECK_THAT(home.run("finch-arcade stats --players --from class --csv").out,
               has(",class/pc2/finch-arcade,0,"));
    CHECK(names_under(home, "class --by-name") == Json::array({"Sam"}));
    CHECK_THAT(csv(home, "--players --from class --by-name"), has(",2,exact,0,yes"));
}

TEST_CASE("machines cloned from one image are different pupils, even one that nobody used",
          "[pipes]") {
    const Sandbox home;
    home.run(on_machine("class/pc1") +
                 "finch-arcade duel --history; cp -r class/pc{1,2}; cp -r class/pc{1,3}",
             "r\n");
    for (const std::string machine : {"class/pc1", "class/pc2"})
        home.run(on_machine(machine) + play_puzzle, exact_solution);
    CHECK(names_under(home, "class") == Json{"pc1", "pc2", "pc3"});
}

TEST_CASE("stats --by-name says which folders it joined, and warns if both finished one contest",
          "[pipes]") {
    const Sandbox home;
    const std::string report = "finch-arcade stats --players --from class --by-name";
    home.run(on_machine("class/pc1") + play_puzzle + "--player Sam", exact_solution);
    home.run(on_machine("class/pc2") + "finch-arcade duel --history --player Sam", "r\n");
    CHECK_THAT(home.run(report).err,
               has("Sam in class/pc1/finch-arcade and class/pc2/finch-arcade is counted as one") &&
                   !has("two pupils"));
    home.run(on_machine("class/pc2") + play_puzzle + "--player Sam", exact_solution);
    CHECK_THAT(home.run(report).err, has("Sam may be two pupils") && has("Corner case"));
}

TEST_CASE("unnamed games in a folder called dev belong to its player called Dev", "[pipes]") {
    const Sandbox home;
    home.run(on_machine("class/amy") + play_puzzle, exact_solution);
    home.run(on_machine("class/dev") + play_puzzle, exact_solution);
    home.run(on_machine("class/dev") + "finch-arcade duel --history --player Dev", "r\n");
    CHECK(names_under(home, "class") == Json::array({"amy", "Dev"}));
    CHECK_THAT(csv(home, "--players --from class"), has("Dev,puzzle") && has("Dev,duel"));
}

TEST_CASE("a conflict copy is part of the history, for the player and for the teacher", "[pipes]") {
    const std::string copy_name =
        GENERATE(as<std::string>{}, "history.sync-conflict-20270102-ABC.jsonl",
                 "history (Conflicted copy 2027-01-02).jsonl");
    const std::string player = GENERATE(as<std::string>{}, "", " --player Amy");
    const Sandbox home;
    const std::string arcade = on_machine("class/amy") + "finch-arcade ";
    home.run(arcade + "puzzle --history --level 1" + player, "b2 a2\n");
    home.run("cd $(dirname $(find class -name history.jsonl)); mv history.jsonl '" + copy_name +
             "'");
    home.run(on_machine("class/amy") + play_puzzle + player, exact_solution);
    home.run(on_machine("class/bob") + play_puzzle, exact_solution);
    CHECK_THAT(home.run(arcade + "stats" + player).out, has("Stars in the levels: 3"));
    CHECK(names_under(home, "class") == Json::array({player.empty() ? "amy" : "Amy", "bob"}));
    CHECK_THAT(csv(home, "--players --from class"), has("my,puzzle,Level 1,1,exact"));
}

TEST_CASE("a history that is cut short or empty is named with its owner", "[pipes]") {
    const Sandbox home;
    for (const std::string pupil : {"class/amy", "class/bob", "class/cy"})
        home.run(on_machine(pupil).append(play_puzzle), exact_solution);
    home.run("truncate -s -20 class/amy/*/history.jsonl; truncate -s 0 class/bob/*/history.jsonl");
    const Finished shown = home.run("finch-arcade stats --players --from class");
    CHECK(shown.status == 0);
    CHECK_THAT(shown.err,
               has("amy: 1 line of class/amy/finch-arcade/history.jsonl could not be read") &&
                   has("bob: class/bob/finch-arcade/history.jsonl is empty") && !has("cy:"));
}

TEST_CASE("a teacher's unnamed game on cloned machines goes to no named pupil", "[pipes]") {
    const Sandbox home;
    home.run(on_machine("class/eve") + play_puzzle + "; cp -r class/eve class/flo", exact_solution);
    home.run(on_machine("class/eve") + play_puzzle + "--player Eve", "b1 b2\n");
    home.run(on_machine("class/flo") + play_puzzle + "--player Flo", exact_solution);
    const Finished shown = home.run("finch-arcade stats --players --json --from class");
    const auto players = events(shown.out, "player");
    REQUIRE(players.size() == 2);
    CHECK(players[0]["marks"][0]["note"] == "left");
    CHECK(players[1]["marks"][0]["note"].get<std::string>().empty());
    CHECK_THAT(shown.err, has("share 1 attempt") && !has("is a copy"));
}

TEST_CASE("a copy counts once, though it has CRLF line ends or is from before a rename",
          "[pipes]") {
    const Sandbox home;
    home.run("mkdir -p class/pc1; cp -r $DATA/release/second/data-folder class/pc1/finch-arcade");
    const Json before = names_under(home, "class");
    home.run(
        R"(cp -r class/pc1 class/stick; find class/stick -name '*.jsonl' -exec sed -i 's/$/\r/' {} +)");
    CHECK(names_under(home, "class") == before);
    home.run(on_machine("class/pc1") + "finch-arcade stats --player Ann --rename Anna");
    const Finished shown = home.run("finch-arcade stats --players --from class");
    CHECK_THAT(shown.out, has("4 players") && has("Anna") && !has("Ann "));
    CHECK_THAT(shown.err, has("Ann in class/stick/finch-arcade is a copy of Anna in class/pc1"));
}

TEST_CASE("a history with no readable record is reported, and exits 1", "[pipes]") {
    const Sandbox home;
    home.run(on_machine("class/amy") + play_puzzle, exact_solution);
    home.write("class/bob/finch-arcade/history.jsonl", "garbage\n");
    home.write("class/cy/.profile", "");
    home.write("class/cy/.other-program/history.jsonl", "{}\n");
    const Finished shown = home.run("finch-arcade stats --players --from class");
    CHECK(shown.status == 1);
    CHECK_THAT(shown.out, has("amy"));
    CHECK_THAT(shown.err, has("bob: no line") && !has("cy"));
    CHECK(home.run(on_machine("class/bob") + "finch-arcade stats --players").status == 1);
}

}  // namespace arcade::test
