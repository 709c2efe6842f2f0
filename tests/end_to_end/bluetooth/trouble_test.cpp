#include "tests/end_to_end/bluetooth/radio_room.hpp"

namespace arcade::test {

TEST_CASE("each Bluetooth problem at startup exits 3 and suggests its own fix", "[bluetooth]") {
    using Case = std::array<std::string, 3>;
    const auto [trouble, problem, fix] =
        GENERATE(Case{"adapter=none", "no_adapter", "Plug in a USB one"},
                 Case{"adapter=off", "adapter_off", "rfkill unblock"},
                 Case{"daemon=off", "no_daemon", "systemctl restart bluetooth"},
                 Case{"daemon=forbidden", "no_permission", "usermod -aG bluetooth"},
                 Case{"taken", "busy", "held by another program"},
                 Case{"hang", "not_answering", "Switch it off and on again"});
    const RadioRoom room("--at 0:" + trouble);
    const Finished checked = room.home.run("finch-arcade robot check --finch FN1A2B3 --json");
    CHECK(checked.status == 3);
    CHECK(last_event(checked.out)["problem"] == problem);
    CHECK_THAT(checked.err, has(fix));
}

TEST_CASE("a stuck adapter is blamed, and not the robot", "[bluetooth]") {
    const RadioRoom room("--at 0:adapter=stuck");
    Process find(room.home, "virtual-finch --unplugged -- finch-arcade robot find");
    const Finished checked = room.home.run("finch-arcade robot check --finch FN1A2B3 --json");
    CHECK(checked.status == 3);
    CHECK(last_event(checked.out)["problem"] == "adapter_stuck");
    CHECK_THAT(checked.err, has("adapter is stuck"));
    CHECK_THAT(find.finish().err, has("adapter is stuck"));
}

TEST_CASE("a micro:bit that has not found its Finch gets its own suggested fix", "[bluetooth]") {
    const RadioRoom room("--at 0:loose");
    Process find(room.home, "virtual-finch --unplugged -- finch-arcade robot find");
    const Finished checked = room.home.run("finch-arcade robot check --finch FN1A2B3 --json");
    CHECK(checked.status == 3);
    CHECK(last_event(checked.out)["problem"] == "microbit_alone");
    CHECK_THAT(checked.err, has("push the micro:bit"));
    const Finished found = find.finish();
    CHECK(found.status == 3);
    CHECK_THAT(found.err, has("FN1A2B3") && has("push the micro:bit"));
    CHECK_FALSE(room.was_called("Connect"));
}

TEST_CASE("a healthy Finch 2.0 is not given up on", "[bluetooth]") {
    const std::string trouble = GENERATE("flaky=8", "lose=1");
    const RadioRoom room("--at 0:" + trouble);
    CHECK(room.home.run(duel_with_named_finch).status == 0);
    CHECK(room.traced("connected").size() == 1);
}

TEST_CASE("a second adapter is used when the first is poor", "[bluetooth]") {
    const std::string first = GENERATE("off", "stuck", "deaf", "weak", "mute");
    CAPTURE(first);
    const RadioRoom room("--second-adapter --at 0:adapter=" + first);
    CHECK(room.home.run(duel_with_named_finch).status == 0);
}

TEST_CASE("robot check fails a Finch 2.0 whose wheels do not turn", "[bluetooth]") {
    const RadioRoom room("--pace 0.01");
    const Finished checked = room.home.run("finch-arcade robot check --finch FN1A2B3");
    CHECK(checked.status == 3);
    CHECK_THAT(checked.out, has("FAIL  FN1A2B3: wheels do not turn") && !has("PASS"));
    CHECK_THAT(checked.err, has("caught in"));
    CHECK(room.was_stopped_and_disconnected());
}

TEST_CASE("robot check fails a Finch 2.0 whose battery is flat", "[bluetooth]") {
    const RadioRoom room("--at 0:battery=0 " + std::string(GENERATE("", "--v1")));
    const Finished checked = room.home.run("finch-arcade robot check --finch FN1A2B3 --json");
    CHECK(checked.status == 3);
    CHECK(last_event(checked.out)["problem"] == "battery_flat");
    CHECK_THAT(checked.err, has("Charge it"));
}

TEST_CASE("robot check tests every named robot, and fails if any does", "[bluetooth]") {
    const RadioRoom room("--robot FNAAAAA --robot FNBBBBB --at 0:battery=0");
    const Finished checked = room.home.run(
        "finch-arcade robot check --finch FNAAAAA --finch FNBBBBB --json --quiet --still");
    CHECK(checked.status == 3);
    const auto verdicts = events(checked.out, "check");
    REQUIRE(verdicts.size() == 2);
    CHECK(verdicts[0]["robot"] == "FNAAAAA");
    CHECK(verdicts[0]["problem"] == "battery_flat");
    CHECK(verdicts[1]["robot"] == "FNBBBBB");
    CHECK(verdicts[1]["passed"] == true);
    CHECK_THAT(checked.err, has("The battery of FNAAAAA") && !has("FNBBBBB"));
}

TEST_CASE("robot check tests a robot once if it is named twice", "[bluetooth]") {
    const RadioRoom room;
    const Finished checked = room.home.run(
        "finch-arcade robot check --finch FN1A2B3 --finch sim --finch fn1a2b3 --json --quiet "
        "--still");
    CHECK(checked.status == 0);
    CHECK(events(checked.out, "check").size() == 2);
    CHECK(room.traced("connected").size() == 1);
}

TEST_CASE("robot check gives each different fix once", "[bluetooth]") {
    const RadioRoom room("--at 0:adapter=off");
    const Finished checked = room.home.run(
        "virtual-finch --busy -- finch-arcade robot check --finch usb --finch FNAAAAA --finch "
        "FNBBBBB");
    CHECK(checked.status == 3);
    CHECK_THAT(checked.out, has("FAIL  USB") && has("FAIL  FNAAAAA") && has("FAIL  FNBBBBB"));
    CHECK_THAT(checked.err, has("another program") && has("rfkill unblock"));
    CHECK(checked.err.find("rfkill unblock") == checked.err.rfind("rfkill unblock"));
}

TEST_CASE("a computer with no D-Bus has no Bluetooth service", "[bluetooth]") {
    const Finished played = Sandbox().run(duel_with_named_finch);
    CHECK(played.status == 3);
    CHECK_THAT(played.err, has("The Bluetooth service is not running"));
}

TEST_CASE("if the named Finch 2.0 is not found, no robot is connected", "[bluetooth]") {
    const RadioRoom room("--robot FN1A2B3 --robot FN1A2B4 --at 0:vanish");
    const Finished played = room.home.run(duel_with_named_finch);
    CHECK(played.status == 3);
    CHECK_THAT(played.err, has("FN1A2B3 was not found") && has("another computer"));
    CHECK_FALSE(room.was_called("Connect"));
}

TEST_CASE("a Finch 2.0 that another program is using is left alone", "[bluetooth]") {
    const RadioRoom room("--at 0:flaky");  // The first also has to try twice.
    Process first(room.home, duel_with_named_finch);
    REQUIRE(eventually([&] { return !first.output().empty(); }));
    REQUIRE(room.traced("connected").size() == 1);
    const std::size_t calls = room.traced("call").size();
    const Finished second = room.home.run(duel_with_named_finch);
    CHECK(second.status == 3);
    CHECK_THAT(second.err, has("held by another program"));
    CHECK(room.traced("call").size() == calls);
}

TEST_CASE("a Finch 2.0 stays connected if a run is interrupted before learning who is using it",
          "[bluetooth]") {
    const RadioRoom room;
    Process killed(room.home, duel_with_named_finch);
    REQUIRE(room.wait_for_event("stop"));
    kill(killed.pid(), SIGKILL);
    killed.wait();
    room.simulate("slow");
    const std::size_t calls = room.traced("call").size();
    Process game(room.home, duel_with_named_finch);
    REQUIRE(room.wait_for_event("call", calls + 1));
    kill(game.pid(), SIGINT);
    game.wait();
    CHECK(last_of(room.traced("call"))["method"] == "AcquireWrite");
}

TEST_CASE("a signal cuts a slow connection short, and cancels it", "[bluetooth]") {
    const RadioRoom room("--at 0:slow");
    Process game(room.home, "exec finch-arcade --finch FN1A2B3 " +
                                std::string(GENERATE("duel", "robot check")));
    REQUIRE(eventually([&] { return room.was_called("Connect"); }));
    kill(game.pid(), SIGINT);
    CHECK(game.wait().status == 128 + SIGINT);
    // Had the call held the signal up, the watchdog would have ended the program with none of this.
    CHECK(room.traced("cancelled").size() == 1);
}

TEST_CASE("the game goes on through a restart of BlueZ, and the Finch 2.0 rejoins", "[bluetooth]") {
    const RadioRoom room;
    const Tmux terminal(room.home, "finch-arcade duel --finch FN1A2B3");
    terminal.see("Finch FN1A2B3");
    room.simulate("daemon=off");
    terminal.see("FN1A2B3: no Bluetooth service");
    room.simulate("daemon=hung");
    terminal.press("r");
    terminal.see("Round 1");
    room.simulate("daemon=on");
    terminal.see("Finch FN1A2B3");
    REQUIRE(room.wait_for_event("display"));
    terminal.press("q q");
    terminal.see("status=0");
    CHECK(room.was_stopped_and_disconnected());
}

TEST_CASE("a script goes on while its Finch 2.0 is out of range, and it rejoins", "[bluetooth]") {
    const RadioRoom room;
    Process game(room.home, duel_with_named_finch + "--json --seed 7");
    REQUIRE(eventually([&] { return !game.output().empty(); }));
    room.simulate("vanish");
    game.type("r\nr\n");
    REQUIRE(eventually([&] { return events(game.output(), "prompt").size() == 3; }));
    room.simulate("return");
    REQUIRE(room.wait_for_event("display"));
    game.type("r\n");
    const Finished played = game.finish();
    CHECK(played.status == 0);
    CHECK(played.err ==
          "finch-arcade: Finch FN1A2B3: off or out of range\nfinch-arcade: Finch FN1A2B3: ready\n");
}

}  // namespace arcade::test
