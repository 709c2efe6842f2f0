#include <set>

#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("each transcript is reproduced exactly", "[pipes]") {
    const Sandbox home;
    const std::string name = GENERATE("guess-classic", "guess-match", "guess-match-ties");
    const std::string transcript = home.read(TEST_DATA "/transcripts/" + name + ".txt");
    const std::size_t first_break = transcript.find('\n');
    const Finished played = home.run(transcript.substr(2, first_break - 2));
    CHECK(played.out == transcript.substr(first_break + 1));
    CHECK(played.status == 0);
}

TEST_CASE("guessing as JSON gives each event with its fields", "[pipes]") {
    const Finished played = Sandbox().run(
        "finch-arcade --json guess --rules classic --secrets 3 --seed 2", "1\nx\n4\n3\nn\n");
    CHECK(Json(events(played.out)) == Json::parse(R"([
        {"event":"prompt","ask":"try","seed":2,"min":1,"max":100}, {"event":"try","game":1,"guess":1,"answer":"higher"},
        {"event":"prompt","ask":"try","seed":2,"min":1,"max":100},
        {"event":"error","message":"\"x\" is not a whole number from 1 to 100."},
        {"event":"prompt","ask":"try","seed":2,"min":1,"max":100}, {"event":"try","game":1,"guess":4,"answer":"lower"},
        {"event":"prompt","ask":"try","seed":2,"min":1,"max":100}, {"event":"try","game":1,"guess":3,"answer":"correct"},
        {"event":"game","game":1,"tries":3,"average_off":1.0}, {"event":"prompt","ask":"again","seed":2},
        {"event":"summary","games":1,"tries":3,"max_tries":3,"fewest":[1],"closest":[1]}])"));
}

TEST_CASE("wrong and untidy answers change nothing in a game", "[pipes]") {
    const Sandbox home;
    const std::string junk = "banana\n" + std::string(40, '9') + "\nz99\n" +
                             std::string(1 << 20, 'r') + "\n\x1b[2J\xff\n" + std::string("\0\n", 2);
    const auto [game, clean, untidy] = GENERATE(
        std::array<std::string, 3>{"guess --rules classic", "50\n", "\xef\xbb\xbf 050 \r\n"},
        std::array<std::string, 3>{"duel", "r\np\n", "\n ROCK\t\r\n\r\nP"},
        std::array<std::string, 3>{"puzzle", "a1\nb1\n", "A1\r\n  b1  \nQuit\nc1\n"});
    const std::string command = "finch-arcade --seed 5 " + game;
    const std::string played = R"( --json | grep -v -e '"prompt"' -e '"error"')";
    CHECK(home.run(command + played, junk + untidy).out == home.run(command + played, clean).out);
    CHECK(events(home.run(command + " --json", junk).out, "error").size() == 6);

    const Finished text = home.run(command, junk);
    CHECK(text.status == 0);
    CHECK(text.out.size() < 2000);
    CHECK(text.out.find('\x1b') == std::string::npos);
}

TEST_CASE("a prompt is flushed before the program waits", "[pipes]") {
    const Sandbox home;
    Process game(home, "exec finch-arcade duel --rules cards --json");
    REQUIRE(eventually([&] { return !events(game.output(), "prompt").empty(); }));
    const std::string card = events(game.output(), "hand").at(0)["cards"].at(2);
    game.type(card + '\n');
    REQUIRE(eventually([&] { return events(game.output(), "hand").size() == 2; }));
    CHECK(events(game.output(), "round").at(0)["you"] == card);
    CHECK(game.finish().status == 0);
}

TEST_CASE("the hand comes before every prompt, after any wrong answer too", "[pipes]") {
    const std::string out =
        Sandbox().run("finch-arcade duel --rules cards --json", "6\n" + std::string(9999, 'x')).out;
    CHECK(events(out, "hand").size() == 3);
    CHECK(events(out, "prompt").size() == 3);
}

TEST_CASE("a duel's summary adds up its rounds, and the log has each beak colour", "[pipes]") {
    const Sandbox home;
    const std::string out = home.run(
                                    "yes 5 4 3 | head -n 60 | finch-arcade duel --rules fighters "
                                    "--json --robot-log log")
                                .out;
    const auto rounds = events(out, "round");
    const auto beaks = events(home.read("log"), "led");
    REQUIRE(rounds.size() == 60);
    REQUIRE(beaks.size() == 60);
    std::map<std::string, int> results;
    for (std::size_t at = 0; at < rounds.size(); ++at) {
        ++results[rounds[at]["result"]];
        CHECK(rounds[at]["you"] == Json{5, 4, 3});
        CHECK(beaks[at]["rgb"][0] == std::lround(rounds[at]["finch"][0].get<int>() * 255.0 / 12));
    }
    CHECK(events(out).back() == Json{{"event", "summary"},
                                     {"wins", results["win"]},
                                     {"losses", results["loss"]},
                                     {"ties", results["tie"]}});
    CHECK(events(home.read("log")).back()["event"] == "idle");
}

TEST_CASE("the learning Finch names a habit at the end", "[pipes]") {
    CHECK_THAT(Sandbox().run("yes r | head -n 20 | finch-arcade duel --opponent learning").out,
               has("You played rock 20 times out of 20."));
}

TEST_CASE("a match on the ladder ends at its finish line, with a lesson and progress", "[pipes]") {
    const Sandbox home;
    std::set<std::string> lessons;
    for (const char* sign : {"r", "p", "s"}) {
        const std::string out =
            home.run(std::string("yes ") + sign +
                     " | finch-arcade duel --level 1 --seed 1 --json --narrate --history")
                .out;
        const Json summary = events(out).back();
        CHECK(summary[summary["winner"] == "you" ? "wins" : "losses"] == 7);
        CHECK_THAT(out, has(R"("act":"signature")") && has(R"("act":"match_point")") &&
                            has(R"("act":"finale")"));
        lessons.insert(summary["lesson"].get<std::string>().substr(0, 10));
    }
    CHECK(lessons == std::set<std::string>{"A clue: Co", "Pip mostly"});
    CHECK(events(home.run("finch-arcade stats --json").out).at(1)["ladder_rps"] == 1);
    CHECK(events(home.run("finch-arcade duel --first-to 3 --json").out).back()["winner"].is_null());
    CHECK(events(home.run("finch-arcade duel --rules cards --level 5 --json").out)
              .at(0)["finch_cards"]
              .size() == 5);
}

TEST_CASE("the learning Finch boasts only of what it foresaw, and not too often", "[pipes]") {
    const std::string out = Sandbox()
                                .run(
                                    "yes 5 4 3 | head -n 40 | finch-arcade duel --rules fighters "
                                    "--opponent learning --json")
                                .out;
    int boasts = 0;
    for (const Json& round : events(out, "round")) {
        if (!round.contains("says")) continue;
        ++boasts;
        CHECK(round["says"] == "I knew you'd pick 5 4 3.");
        CHECK(round["result"] == "loss");
    }
    CHECK((boasts >= 5 && boasts <= 10));
    CHECK(events(out).back()["guessed"] == 39);
}

TEST_CASE("a seed replays the output and the robot's log", "[pipes]") {
    const Sandbox home;
    const std::string game = GENERATE("guess --rules classic --max 3", "duel", "puzzle");
    const auto play = [&](const std::string& seed) {
        return home
            .run("finch-arcade " + game + " --robot-log log --seed " + seed + "; cat log",
                 "1\n2\n3\ny\n1\n2\n3\ny\n1\n2\nr\np\ns\nr\nhint\nnew\n")
            .out;
    };
    CHECK(play("08") == play("8"));
    CHECK(play("8") != play("9"));
}

TEST_CASE("the Finch reacts in the other games, and minds --quiet, --still and off", "[pipes]") {
    const Sandbox home;
    const std::string guess =
        "echo 9 | finch-arcade guess --rules classic --secrets 9 --robot-log log ";
    home.run(guess + "--quiet");
    CHECK(events(home.read("log"), "wheels").size() > 2);
    CHECK(events(home.read("log"), "buzz").at(0)["hz"] == 0);
    home.run(guess + "--finch off");
    CHECK(home.read("log").empty());
    home.run("finch-arcade puzzle --still --robot-log log" + corner_case, "b1\nb2\nd2\nc2\nc1\n");
    CHECK(events(home.read("log"), "wheels").empty());
    CHECK(events(home.read("log"), "buzz").size() > 2);
}

TEST_CASE("a run in a pipe keeps no history and no autosave", "[pipes]") {
    const Sandbox home;
    home.run("echo r | finch-arcade duel && finch-arcade puzzle", "a1\nb1\n");
    CHECK_FALSE(exists(home.path() / data_folder));
}

TEST_CASE("a signal is heard while the output is blocked", "[pipes]") {
    const Sandbox home;
    Process game(
        home,
        "mkfifo stuck; exec 3<>stuck; exec finch-arcade duel --robot-log log >stuck < <(yes r)");
    REQUIRE(eventually([&] { return home.read("log").size() > 100'000; }));
    kill(game.pid(), SIGTERM);
    game.wait();
    CHECK(game.killed_by() == SIGTERM);
}

}  // namespace arcade::test
