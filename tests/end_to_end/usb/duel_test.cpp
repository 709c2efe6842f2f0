#include <fcntl.h>
#include <termios.h>

#include "tests/end_to_end/usb/virtual_finch.hpp"

namespace arcade::test {

TEST_CASE("a duel over libusb shows each choice, on every kind of robot", "[usb][slow]") {
    const std::string kind = GENERATE("", "--out-endpoint", "--noisy", "--terse", "--latency-ms 40",
                                      "--busy-twin", "--packet-size 64");
    INFO(kind);
    const VirtualFinch finch;
    const Finished played = finch.home.run(
        VirtualFinch::with(kind,
                           "duel --finch usb --json --seed 3 --robot-log log --log-level trace"),
        "r\np\n");
    REQUIRE(played.status == 0);
    const Json colours{{"rock", {255, 0, 0}}, {"paper", {0, 0, 255}}, {"scissors", {0, 255, 0}}};
    const auto rounds = events(played.out, "round");
    REQUIRE(finch.traced("led").size() == 2);
    for (const int round : {0, 1}) {
        CHECK(finch.traced("led")[round]["rgb"] ==
              colours[rounds.at(round)["finch"].get<std::string>()]);
    }
    CHECK(finch.traced("wheels").size() > 4);
    CHECK(finch.traced("wheels").size() == events(finch.home.read("log"), "wheels").size());
    CHECK(finch.is_parked());
    CHECK_THAT(finch.home.read(".local/state/finch-arcade/finch-arcade.log"),
               has("sent 54 00 00 00 00 00 00 01"));
}

TEST_CASE("a script moves no robot unasked", "[usb]") {
    const VirtualFinch finch;
    CHECK(finch.home.run(VirtualFinch::with("", "duel"), "r\n").status == 0);
    CHECK(finch.traced("claimed").empty());
}

TEST_CASE("the robot is kept awake while the user thinks", "[usb][slow]") {
    const VirtualFinch finch;
    Process game(finch.home, VirtualFinch::with("", "duel --finch usb"));
    REQUIRE(
        eventually([&] { return !finch.traced().empty() && finch.traced().back()["ms"] > 5500; }));
    CHECK(game.finish().status == 0);
}

TEST_CASE("a signal in the middle of a routine parks the robot, and then kills the program",
          "[usb]") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
    const VirtualFinch finch;
    Process game(finch.home, VirtualFinch::with("", "duel --finch usb < <(yes r)"));
    REQUIRE(finch.wait_for_event("wheels"));
    kill(finch.pid(), signal);
    CHECK(game.wait().status == 128 + signal);
    CHECK(finch.traced("exited").at(0)["status"] == -signal);
    CHECK(finch.is_parked());
}

TEST_CASE("a crash in the middle of a swing parks the robot first", "[usb][slow]") {
    const int signal = GENERATE(SIGSEGV, SIGABRT);
    const std::string command = GENERATE("duel --finch usb < <(yes r)", "robot check");
    CAPTURE(signal, command);
    const VirtualFinch finch;
    Process game(finch.home,
                 "ulimit -c 0; " + VirtualFinch::with("", "--robot-log log " + command));
    REQUIRE(eventually([&] { return !events(finch.home.read("log"), "wheels").empty(); }));
    kill(finch.pid(), signal);
    game.wait();
    CHECK(finch.traced("exited").at(0)["status"] == -signal);
    CHECK(finch.traced("fault").empty());
    CHECK(finch.is_parked());
}

TEST_CASE("a SIGCONT that comes while the robot is being parked is not lost", "[usb]") {
    const VirtualFinch finch;
    // Without the shell's job control, SIGTSTP would stop nothing.
    Process game(finch.home,
                 "set -m; " + VirtualFinch::with("--latency-ms 40", "duel --finch usb") + "; exit");
    game.type("r\n");
    REQUIRE(finch.wait_for_event("wheels"));
    const std::size_t stops = finch.traced("stop").size();
    kill(finch.pid(), SIGTSTP);
    REQUIRE(finch.wait_for_event("stop", stops + 1));
    kill(finch.pid(), SIGCONT);
    REQUIRE(finch.wait_for_event("claimed", 2));
    CHECK(game.finish().status == 0);
}

TEST_CASE("a routine ends, and a signal is obeyed, with a log that nobody reads", "[usb]") {
    const VirtualFinch finch;
    Process game(finch.home, "mkfifo log; exec 3<>log; " + fill_pipe_3 +
                                 VirtualFinch::with("", "duel --finch usb --robot-log log"));
    game.type("r\n");
    REQUIRE(eventually([&] {
        const auto orders = finch.traced("wheels");
        return orders.size() > 3 && orders.back()["left"] == 0;
    }));
    kill(finch.pid(), SIGINT);
    CHECK(game.wait().status == 128 + SIGINT);
    CHECK(finch.is_parked());
}

TEST_CASE(
    "on a stalled terminal, a signal parks the robot, records the duel and restores the modes",
    "[usb]") {
    const VirtualFinch finch;
    const Tmux terminal(finch.home,
                        "stty -g >before; " + VirtualFinch::with("", "duel") + "; stty -g >after");
    terminal.see("Finch on USB");
    const std::string name = terminal.tmux("display -p '#{pane_tty}'");
    const int tty = open(name.substr(0, name.size() - 1).c_str(), O_RDWR | O_NOCTTY);
    REQUIRE(tcflow(tty, TCOOFF) == 0);
    terminal.send("r ");
    // The round is played, and then the main thread is stuck in drawing it.
    REQUIRE(finch.wait_for_event("wheels"));
    kill(finch.pid(), SIGTERM);
    CHECK(finch.wait_for_event("exited"));
    CHECK(finch.traced("exited").at(0)["status"] == -SIGTERM);
    CHECK(finch.is_parked());
    CHECK_THAT(finch.home.read(data_folder + "history.jsonl"), has("duel"));
    tcflow(tty, TCOON);
    close(tty);
    CHECK(eventually([&] { return finch.home.read("after") == finch.home.read("before"); }));
}

TEST_CASE("a closed pipe or an error parks the robot", "[usb]") {
    const VirtualFinch finch;
    const bool pipe = GENERATE(true, false);
    finch.home.run(VirtualFinch::with("", "duel --finch usb < <(yes r) ") +
                   (pipe ? "| head -n 5" : "--robot-log /dev/full"));
    CHECK(finch.traced("exited").at(0)["status"] == (pipe ? -SIGPIPE : 1));
    CHECK(finch.traced("fault").empty());
    CHECK(finch.is_parked());
}

TEST_CASE("a stall is retried, on either kind of endpoint", "[usb]") {
    const VirtualFinch finch;
    Process game(finch.home,
                 VirtualFinch::with(GENERATE("", "--out-endpoint"), "duel --finch usb --still"));
    REQUIRE(finch.wait_for_event("stop"));
    finch.simulate("stall");
    game.type("r\n");
    CHECK(game.finish().status == 0);
    CHECK(finch.traced("led").size() == 1);
    CHECK(finch.traced("claimed").size() == 1);
}

}  // namespace arcade::test
