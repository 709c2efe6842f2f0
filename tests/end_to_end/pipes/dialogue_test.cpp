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

TEST_CASE("the Finch reacts in the other games, and obeys --quiet, --still and off", "[pipes]") {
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

TEST_CASE("every prompt takes help, and asks again", "[pipes]") {
    const std::string command =
        GENERATE("guess", "guess --rules classic", "duel --rules cards", "puzzle", "stats --reset");
    const std::string out = Sandbox().run("finch-arcade --json " + command, "help\n").out;
    CHECK(events(out, "help").size() == 1);
    CHECK(events(out, "prompt").at(1) == events(out, "prompt").at(0));
}

TEST_CASE("the manual's bot plays its puzzle", "[pipes]") {
    const Finished played = Sandbox().run(
        "sed -n '/^```python/,/^```$/{//!p}' $SOURCE/docs/reference/json-and-csv.md >bot.py; "
        "/usr/bin/python3 "
        "bot.py");
    CHECK(played.status == 0);
    CHECK_THAT(played.out, has("The bot ended"));
}

}  // namespace arcade::test
