// The duel through a pipe.
#include <set>

#include "tests/end_to_end/common.hpp"

namespace arcade::test {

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
    CHECK(last_event(out) == Json{{"event", "summary"},
                                  {"wins", results["win"]},
                                  {"losses", results["loss"]},
                                  {"ties", results["tie"]}});
    CHECK(last_event(home.read("log"))["event"] == "idle");
}

TEST_CASE("the learning Finch names a habit at the end", "[pipes]") {
    CHECK_THAT(Sandbox().run("yes r | head -n 20 | finch-arcade duel --opponent learning").out,
               has("You played rock 20 times out of 20."));
}

TEST_CASE("a match on the ladder ends at the winning score, with a lesson and progress",
          "[pipes]") {
    const Sandbox home;
    std::set<std::string> lessons;
    for (const char* sign : {"r", "p", "s"}) {
        const std::string out =
            home.run(std::string("yes ") + sign +
                     " | finch-arcade duel --level 1 --seed 1 --json --narrate --history")
                .out;
        const Json summary = last_event(out);
        CHECK(summary[summary["winner"] == "you" ? "wins" : "losses"] == 7);
        CHECK_THAT(out, has(R"("act":"signature")") && has(R"("act":"match_point")") &&
                            has(R"("act":"finale")"));
        lessons.insert(summary["lesson"].get<std::string>().substr(0, 10));
    }
    CHECK(lessons == std::set<std::string>{"A clue: Co", "Pip mostly"});
    CHECK(events(home.run("finch-arcade stats --json").out).at(1)["ladder_rps"] == 1);
    CHECK(last_event(home.run("finch-arcade duel --first-to 3 --json").out)["winner"].is_null());
    CHECK(events(home.run("finch-arcade duel --rules cards --level 5 --json").out)
              .at(0)["finch_cards"]
              .size() == 5);
}

TEST_CASE("the learning Finch boasts only of correct predictions, and not too often", "[pipes]") {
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
    CHECK(last_event(out)["guessed"] == 39);
}

}  // namespace arcade::test
