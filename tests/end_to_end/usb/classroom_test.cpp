#include "tests/end_to_end/usb/virtual_finch.hpp"

namespace arcade::test {

TEST_CASE("a robot joins mid-game in the current colour, and twenty replugs leak nothing",
          "[usb][slow]") {
    const VirtualFinch finch;
    const Tmux terminal(finch.home, VirtualFinch::with("--unplugged", "duel --robot-log log"));
    terminal.see("○ simulated");
    terminal.press("r");
    terminal.see_no("has chosen");
    const auto replug = [&] {
        finch.simulate("plug");
        terminal.see("Finch on USB");
        finch.simulate("unplug");
        terminal.see("(USB: unplugged)");
    };
    const auto held = [&] {
        return finch.home.run("cd /proc/" + std::to_string(finch.pid()) + "; ls fd task | wc -l")
            .out;
    };
    replug();
    const std::string at_first = held();
    for (int times = 0; times < 20; ++times) replug();
    CHECK(held() == at_first);
    CHECK(last_of(finch.traced("led"))["rgb"] ==
          events(finch.home.read("log"), "led").at(0)["rgb"]);
    CHECK_THAT(terminal.screen(), has("Round 1") && !has("has chosen"));
    terminal.press("q q");
    terminal.see("status=0");
}

TEST_CASE("a hung robot does not stop the game, and is used again when it recovers", "[usb]") {
    const VirtualFinch finch;
    const Tmux terminal(finch.home, VirtualFinch::with("", "duel --finch usb"));
    terminal.see("Finch on USB");
    finch.simulate("pose=tilted");
    terminal.see("tilted");
    finch.simulate("hang");
    terminal.press("r r r");
    terminal.see("Round 3");
    CHECK_THAT(terminal.see("(USB: not answering)"), !has("tilted"));
    finch.simulate("recover");
    terminal.see("tilted");
    terminal.press("p");
    REQUIRE(finch.wait_for_event("buzz"));
    CHECK(finch.traced("wheels").empty());
    finch.simulate("hang");
    terminal.press("q q");
    terminal.see("status=0");
    CHECK(std::ranges::count(finch.home.read(".local/state/finch-arcade/finch-arcade.log"), '\n') <
          8);
}

TEST_CASE("the status line says why a robot cannot be used, and a freed one is taken", "[usb]") {
    const VirtualFinch finch;
    const bool busy = GENERATE(true, false);
    const Tmux terminal(finch.home, VirtualFinch::with(busy ? "--busy" : "--denied", ""));
    terminal.see(busy ? "held by another program" : "no permission");
    if (busy) {
        finch.simulate("free");
        terminal.see("Finch on USB");
    }
    terminal.press("q");
    CHECK_THAT(terminal.see("status="), has("status=0"));
}

TEST_CASE("while a real robot plays, b switches its buzzer", "[usb]") {
    const VirtualFinch finch;
    const Tmux terminal(finch.home, VirtualFinch::with("", "duel"));
    terminal.see("Finch on USB");
    terminal.press("b");
    terminal.see("buzzer off");
    terminal.press("r");
    REQUIRE(finch.wait_for_event("wheels", 2));
    CHECK(finch.traced("buzz").empty());
}

TEST_CASE("Ctrl-Z parks the robot, and it resumes after fg", "[usb]") {
    const VirtualFinch finch;
    const Tmux terminal(finch.home, VirtualFinch::with("", "duel"));
    terminal.see("Finch on USB");
    terminal.press("r");
    REQUIRE(finch.wait_for_event("wheels"));
    terminal.press("C-z");
    terminal.see("Stopped");
    CHECK(finch.is_parked());
    terminal.send("fg\r");
    REQUIRE(finch.wait_for_event("led", 2));
    CHECK(finch.traced("led")[1]["rgb"] == finch.traced("led")[0]["rgb"]);
    terminal.press("q q");
    terminal.see("status=0");
}

TEST_CASE("a robot that is required and cannot be used exits 3 and suggests a fix", "[usb]") {
    using Case = std::pair<std::string, std::string>;
    const auto [robot, fix] = GENERATE(
        Case{"--unplugged", "Finch 2.0"}, Case{"--busy", "another program"},
        Case{"--denied", "no permission to open it.\n"}, Case{"--at 0:hang", "not answering"});
    const VirtualFinch finch;
    const Finished checked = finch.home.run(VirtualFinch::with(robot, "robot check"));
    const Finished played = finch.home.run(VirtualFinch::with(robot, "duel --finch usb"));
    CHECK(checked.status == 3);
    CHECK(played.status == 3);
    CHECK_THAT(checked.err, has(fix));
    CHECK(played.err == checked.err);
}

TEST_CASE("a script that asks for any robot is told why it has the simulated one", "[usb]") {
    const Finished played =
        VirtualFinch().home.run(VirtualFinch::with("--busy", "duel --finch auto"), "r\nr\n");
    CHECK(played.status == 0);
    CHECK(played.err == "finch-arcade: Finch on USB: held by another program\n");
}

TEST_CASE("robot check looks for a real robot, whichever the games are set to use", "[usb]") {
    const VirtualFinch finch;
    finch.home.write(".config/finch-arcade/config.toml", "finch = \"sim\"\n");
    CHECK(finch.home.run(VirtualFinch::with("--unplugged", "robot check")).status == 3);
}

TEST_CASE("robot check reads the sensors and runs beak, buzzer and wheels", "[usb]") {
    const VirtualFinch finch;
    const Finished checked =
        finch.home.run(VirtualFinch::with("--busy-twin --at 0:light=7,200", "robot check --json"));
    CHECK(checked.status == 0);
    CHECK(events(checked.out, "sensors").at(0)["light"] == Json{7, 200});
    CHECK(last_event(checked.out)["passed"] == true);
    CHECK(finch.traced("led").size() >= 3);
    CHECK(finch.traced("buzz").size() == 4);
    CHECK(finch.traced("wheels").size() == 4);
    CHECK(finch.is_parked());
    CHECK_THAT(finch.home.run("finch-arcade robot check --finch sim").out, has("PASS"));
}

TEST_CASE("robot check --json has a verdict even with no robot", "[usb]") {
    const Finished checked =
        VirtualFinch().home.run(VirtualFinch::with("--unplugged", "robot check --json"));
    CHECK(checked.status == 3);
    CHECK(checked.out ==
          R"({"event":"check","robot":null,"passed":false,"problem":"none_found","skipped":[]})"
          "\n");
}

TEST_CASE("the verdict says what was skipped, under --watch too", "[usb]") {
    const VirtualFinch finch;
    Process watch(finch.home,
                  VirtualFinch::with("--at 0:pose=tilted", "robot check --watch --quiet"));
    REQUIRE(eventually([&] { return watch.output().find("PASS") != std::string::npos; }));
    kill(finch.pid(), SIGINT);
    CHECK_THAT(watch.wait().out,
               has("; buzzer skipped, for --quiet; wheels skipped, as it is not level\n"));
    CHECK(finch.traced("wheels").empty());
}

TEST_CASE("robot check --watch gives one line for each robot that is plugged in", "[usb]") {
    const VirtualFinch finch;
    Process watch(finch.home, VirtualFinch::with("--unplugged", "robot check --watch --json"));
    const auto checks = [&](std::size_t count) {
        return eventually([&] { return events(watch.output(), "check").size() == count; });
    };
    REQUIRE(eventually([&] { return !watch.output().empty(); }));
    finch.simulate("plug");
    REQUIRE(checks(1));
    finch.simulate("unplug");
    finch.simulate("plug");
    finch.simulate("hang");
    REQUIRE(checks(2));
    kill(finch.pid(), SIGINT);
    const auto lines = events(watch.wait().out, "check");
    CHECK(lines.at(0)["passed"] == true);
    CHECK(lines.at(1)["problem"] == "not_answering");
}

TEST_CASE("Ctrl-Z parks the robot during its check, and the check passes after fg", "[usb]") {
    const VirtualFinch finch;
    const Tmux terminal(finch.home, VirtualFinch::with("", "robot check --quiet"));
    REQUIRE(finch.wait_for_event("wheels"));
    terminal.press("C-z");
    terminal.see("Stopped");
    REQUIRE(finch.wait_for_event("idle"));
    terminal.send("fg\r");
    CHECK_THAT(terminal.see("status=0"), has("PASS"));
}

}  // namespace arcade::test
