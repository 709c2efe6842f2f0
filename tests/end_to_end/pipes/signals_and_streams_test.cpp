#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("a signal ends the program whatever it is waiting for", "[pipes]") {
    const std::string script = GENERATE(
        as<std::string>{}, "exec finch-arcade duel --robot-log pipe",
        "exec 3<>pipe; exec finch-arcade duel --robot-log pipe < <(yes r) >/dev/null",
        "exec 3<>pipe; " + fill_pipe_3 + "exec finch-arcade duel --rules x 2>pipe",
        "exec 3<>pipe; " + fill_pipe_3 + "echo 12 >board; exec finch-arcade solve board 2>pipe");
    CAPTURE(script);
    const Sandbox home;
    Process game(home, "mkfifo pipe; " + script);
    const std::string state = "/proc/" + std::to_string(game.pid()) + "/stat";
    REQUIRE(
        eventually([&] { return home.read(state).find("(finch-arcade) S") != std::string::npos; }));
    kill(game.pid(), SIGTERM);
    game.wait();
    CHECK(game.killed_by() == SIGTERM);
}

TEST_CASE("a signal that is ignored at the start, as under nohup, stays ignored", "[pipes]") {
    const int signal = GENERATE(SIGHUP, SIGINT);
    const Sandbox home;
    Process game(home, "trap '' INT; exec nohup finch-arcade duel --json");
    REQUIRE(eventually([&] { return !events(game.output(), "prompt").empty(); }));
    kill(game.pid(), signal);
    game.type("r\n");
    const Finished played = game.finish();
    CHECK(played.status == 0);
    CHECK(events(played.out, "round").size() == 1);
}

TEST_CASE("a closed or broken stream is an error, not a hang", "[pipes]") {
    const std::string arguments =
        GENERATE("stats >&-", "duel <&- >&-", "--help >/dev/full", "duel <.");
    const Finished failed = Sandbox().run("finch-arcade " + arguments);
    CHECK(failed.status == 1);
    CHECK_THAT(failed.err, has("standard "));
}

TEST_CASE("the robot's log replaces only an earlier log, and only when a robot is used",
          "[pipes]") {
    const Sandbox home;
    home.write("b.puzzle", "12\n34\n");
    const Finished refused = home.run("finch-arcade puzzle --robot-log b.puzzle");
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, has("b.puzzle: it holds something else"));
    CHECK(home.read("b.puzzle") == "12\n34\n");

    home.write(".config/finch-arcade/config.toml", "robot-log = log");
    CHECK(home.run("echo r | finch-arcade duel && echo r | finch-arcade duel").status == 0);
    home.run("finch-arcade stats; finch-arcade solve b.puzzle");
    CHECK(events(home.read("log"), "led").size() == 1);

    const std::string both =
        home.run("finch-arcade duel --json --robot-log /dev/stdout", "r\n").out;
    CHECK(events(both, "round").size() == 1);
    CHECK(events(both, "led").size() == 1);
}

TEST_CASE("a save never replaces the program's own input, output or log", "[pipes]") {
    const Sandbox home;
    home.write("script",
               "save /dev/stdout\nsave /dev/stderr\nsave script\nsave log\nsave history.jsonl\n");
    const Finished played = home.run("finch-arcade puzzle --json --robot-log log <script");
    CHECK(events(played.out, "error").size() == 5);
    CHECK_THAT(home.read("script"), has("save log"));
}

TEST_CASE("a script exits 1 if its last save failed", "[pipes]") {
    const Finished failed = Sandbox().run("finch-arcade puzzle", "save fine\nsave no/such\nhint\n");
    CHECK(failed.status == 1);
    CHECK_THAT(failed.err, has("cannot write no/such"));
    CHECK_THAT(failed.out, has("You stopped on"));
    CHECK(Sandbox().run("finch-arcade puzzle", "save no/such\nsave fine\n").status == 0);
}

TEST_CASE("a huge hole in the history does not damage the records around it", "[pipes]") {
    const Sandbox home;
    const std::string file = data_folder + "history.jsonl";
    home.write(file, "");
    const Finished shown =
        home.run("truncate -s 400M " + file + "; (echo; cat $DATA/formats/history-1.jsonl) >>" +
                 file + "; finch-arcade stats");
    CHECK_THAT(shown.out, has("2 duels") && has("1 line of the history could not be read"));
}

TEST_CASE("a signal is handled while the output is blocked", "[pipes]") {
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
