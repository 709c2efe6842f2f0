#include "tests/end_to_end/bluetooth/radio_room.hpp"

namespace arcade::test {

TEST_CASE("a duel over sd-bus shows each choice on the named Finch 2.0 alone", "[bluetooth]") {
    const RadioRoom room("--robot FN1A2B4 --robot FN1A2B3 --robot FN00000 " +
                         std::string(GENERATE("", "--v1 --pace 20 --late 200 --bursts 120")));
    const Finished played = room.home.run(
        "finch-arcade duel --finch fn1a2b3 --json --narrate --seed 7 --robot-log log", "r\n");
    REQUIRE(played.status == 0);
    REQUIRE(events(played.out, "round").at(0)["finch"] == "rock");
    CHECK(events(played.out, "finch").at(0)["moves"] == true);
    const Json red{255, 0, 0};
    CHECK(room.traced("lights").at(0)["beak"] == red);
    CHECK(room.traced("lights").at(0)["tail"] == Json{red, red, red, red});
    CHECK(room.traced("display").at(0)["rows"] ==
          Json{".....", ".###.", ".###.", ".###.", "....."});
    CHECK_FALSE(room.traced("tone").empty());
    CHECK_FALSE(room.traced("wheels").empty());
    CHECK(std::abs(last_of(room.traced("stop"))["degrees"].get<double>()) < 10);
    CHECK(events(room.home.read("log"), "led").at(0)["rgb"] == red);
    REQUIRE(room.traced("connected").size() == 1);
    CHECK(room.traced("connected")[0]["robot"] == "FN1A2B3");
    CHECK(room.was_stopped_and_disconnected());
}

TEST_CASE("with no name, Bluetooth is left alone", "[bluetooth]") {
    const RadioRoom room("--at 0:daemon=hung");  // So that it traces every call.
    const std::string run = "virtual-finch --unplugged -- finch-arcade ";
    CHECK(room.home.run(run + "duel --finch auto", "r\n").status == 0);
    CHECK(room.home.run(run + "robot check").status == 3);
    CHECK(room.traced("call").empty());
}

TEST_CASE("a signal during a routine stops and disconnects a Finch 2.0", "[bluetooth]") {
    const RadioRoom room;
    const auto [signal, command] =
        GENERATE(std::pair{SIGTERM, duel_with_named_finch + "< <(yes r)"},
                 std::pair{SIGINT, std::string("exec finch-arcade robot check --finch FN1A2B3")});
    Process game(room.home, command);
    REQUIRE(room.wait_for_event("lights"));
    kill(game.pid(), signal);
    CHECK(game.wait().status == 128 + signal);
    CHECK(room.was_stopped_and_disconnected());
}

TEST_CASE("a Finch 2.0 that a killed run left connected is used again", "[bluetooth]") {
    const RadioRoom room;
    Process killed(room.home, duel_with_named_finch + "< <(yes r)");
    REQUIRE(room.wait_for_event("wheels"));
    kill(killed.pid(), SIGKILL);
    killed.wait();
    REQUIRE_FALSE(room.was_called("Disconnect"));

    const Finished played = room.home.run(duel_with_named_finch + "--seed 7", "r\n");
    CHECK(played.status == 0);
    CHECK(played.err.empty());
    CHECK(room.traced("disconnected").at(0)["moving"] == false);
    CHECK(room.was_stopped_and_disconnected());
}

TEST_CASE("Ctrl-Z disconnects a Finch 2.0, and it rejoins after fg", "[bluetooth]") {
    const RadioRoom room;
    const Tmux terminal(room.home, "finch-arcade duel --finch FN1A2B3");
    terminal.see("Finch FN1A2B3");
    terminal.press("r");
    REQUIRE(room.wait_for_event("display"));
    terminal.press("C-z");
    terminal.see("Stopped");
    CHECK(room.was_stopped_and_disconnected());
    room.simulate("vanish");
    terminal.send("fg\r");
    terminal.see("FN1A2B3: connecting");
    room.simulate("return");
    REQUIRE(room.wait_for_event("display", 2));
    CHECK(room.traced("display")[1]["rows"] == room.traced("display")[0]["rows"]);
}

TEST_CASE("robot check tests a Finch 2.0, and says what should have happened", "[bluetooth]") {
    const RadioRoom room("--at 0:battery=1");
    const Finished checked = room.home.run("finch-arcade robot check --finch FN1A2B3");
    CHECK(checked.status == 0);
    CHECK_THAT(checked.out, has("PASS  FN1A2B3") && has("22.0 C, battery low\nYou should have") &&
                                has("scissors on the display") && has("a turn to the right"));
    CHECK(room.traced("tone").size() == 3);
    CHECK(room.traced("display").at(0)["rows"][2] == "..#..");
    CHECK(room.traced("wheels").at(0)["speeds"][0] > 0);
    CHECK(room.was_stopped_and_disconnected());
}

TEST_CASE("robot check keeps a tilted Finch 2.0 still", "[bluetooth]") {
    const RadioRoom room("--v1 --at 0:pose=beak-up");
    const Finished checked =
        room.home.run("finch-arcade robot check --finch FN1A2B3 --json --quiet");
    CHECK(events(checked.out, "sensors").at(0)["battery_volts"] > 3.7);
    CHECK(last_event(checked.out)["skipped"] == Json::array({"buzzer", "wheels"}));
    CHECK(room.traced("wheels").empty());
}

TEST_CASE("robot find lists the Finches of both kinds that are there now", "[bluetooth]") {
    const RadioRoom room(
        R"(--robot FN0DEAD --robot FNBBBBB --robot MB12345 --robot $'FN\e[31m' --robot FNAAAAA )"
        "--at 0:vanish");
    const Finished found =
        room.home.run("virtual-finch --strict -- finch-arcade robot find --json");
    CHECK(found.status == 0);
    const auto robots = events(found.out);
    REQUIRE(robots.size() == 3);
    CHECK(robots[0]["kind"] == "usb");
    CHECK(robots[1] == Json{{"event", "found"}, {"robot", "FNAAAAA"}, {"kind", "bluetooth"}});
    CHECK(robots[2]["robot"] == "FNBBBBB");
    CHECK_FALSE(room.was_called("Connect"));
}

TEST_CASE("robot find exits 3 only if it finds none", "[bluetooth]") {
    const RadioRoom room("--at 0:adapter=off");
    const Finished usb = room.home.run("virtual-finch -- finch-arcade robot find");
    CHECK(usb.status == 0);
    CHECK_THAT(usb.err, has("Bluetooth is off"));
    const Finished none = room.home.run("virtual-finch --unplugged -- finch-arcade robot find");
    CHECK(none.status == 3);
    CHECK_THAT(none.err, has("bluetoothctl power on"));
}

}  // namespace arcade::test
