#include "tests/end_to_end/common.hpp"

namespace arcade::test {
namespace {

std::vector<Json> field_of(const std::string& lines, const std::string& event,
                           const std::string& field) {
    std::vector<Json> values;
    for (const Json& found : events(lines, event)) values.push_back(found.at(field));
    return values;
}

}  // namespace

TEST_CASE("the narration of each routine matches what the robot did", "[pipes]") {
    const Sandbox home;
    const std::string duel = "finch-arcade duel --seed 7 --json --narrate --robot-log log ";
    const std::string out = home.run(duel, "r\nfinch tilt\nr\nfinch level\nr\n").out;
    CHECK(Json(field_of(out, "finch", "moves")) == Json{true, false, true});
    CHECK(Json(field_of(out, "finch", "sounds")) == Json{true, true, true});
    CHECK(field_of(out, "finch", "beak") == field_of(home.read("log"), "led", "rgb"));
    CHECK_THAT(field_of(out, "finch", "text").at(1), has("It keeps still"));

    const Json muted = events(home.run(duel + "--quiet --still", "r\n").out, "finch").at(0);
    CHECK(Json{muted["moves"], muted["sounds"]} == Json{false, false});
    CHECK(events(home.run(duel + "--finch off", "r\n").out, "finch").empty());
}

TEST_CASE("the last routine of a match and of a puzzle is narrated too", "[pipes]") {
    const Sandbox home;
    const std::string match =
        home.run("finch-arcade guess --games 3 --range 50 --secrets 2,2,2 --json --narrate",
                 "1\n2\n2\n2\n")
            .out;
    CHECK(Json(field_of(match, "finch", "act")) == Json{"higher", "cheers", "cheers", "cheers"});
    CHECK_THAT(home.run("finch-arcade puzzle --narrate" + corner_case, "b1\nb2\nd2\nc2\nc1\n").out,
               has("The Finch's beak turns green. It dances on the spot, to a fanfare.\n"));
}

TEST_CASE("a script can disturb the simulated Finch, the same way every time", "[pipes]") {
    const Sandbox home;
    const std::string command =
        "finch-arcade duel --seed 7 --json --narrate --robot-log log; cat log";
    const std::string answers =
        "finch unplug\nr\nfinch plug\nr\nFinch  HANG\nr\nfinch recover\nfinch dance\nr\n";
    const std::string out = home.run(command, answers).out;
    CHECK(Json(field_of(out, "robot", "state")) ==
          Json{"none_found", "ready", "not_answering", "ready"});
    CHECK(events(out, "round").size() == 4);
    CHECK(events(out, "finch").size() == 2);
    CHECK(events(out, "error").size() == 1);
    CHECK(home.run(command, answers).out == out);
    CHECK_THAT(home.run("finch-arcade duel --finch off", "finch tilt\n").out, has("--finch sim"));
}

TEST_CASE("narration is the default for a duel in text on a terminal", "[terminal]") {
    const Sandbox home;
    const Tmux terminal(home, "echo r | finch-arcade duel");
    CHECK_THAT(terminal.see("status=0"), has("The Finch's beak turns"));
}

TEST_CASE("a piped duel is narrated in text, but not in JSON or with --no-narrate", "[pipes]") {
    const Sandbox home;
    CHECK_THAT(home.run("finch-arcade duel", "r\nfinch tilt\n").out,
               has("The Finch is simulated") && has("beak turns") && has("is tilted"));
    CHECK_THAT(home.run("finch-arcade duel --no-narrate", "r\n").out,
               !has("simulated") && !has("beak"));
    CHECK(events(home.run("finch-arcade duel --json", "r\n").out, "finch").empty());
}

TEST_CASE("the guessing game keeps its released help and narration", "[pipes]") {
    CHECK_THAT(Sandbox().run("finch-arcade guess --narrate", "help\nfinch tilt\n").out,
               has("\nquit stops.\n") && has("The Finch is not level"));
}

TEST_CASE("a real robot's routine is narrated, without motion when it is tilted", "[usb]") {
    const std::string out = Sandbox()
                                .run(
                                    "virtual-finch --strict --at 0:pose=tilted -- finch-arcade "
                                    "duel --finch usb --json --narrate",
                                    "r\n")
                                .out;
    CHECK(events(out, "robot").at(0)["state"] == "not_level");
    CHECK(events(out, "finch").at(0)["moves"] == false);
    CHECK(events(out, "finch").at(0)["sounds"] == true);
}

TEST_CASE("narration says once that its Finch is simulated, and how to use a real one", "[usb]") {
    const Sandbox home;
    const auto play = [&](const std::string& robot, const std::string& flags) {
        return home.run("virtual-finch " + robot + " -- finch-arcade duel --narrate " + flags,
                        "r\nr\n");
    };
    const Finished beside = play("--strict", "");
    CHECK_THAT(beside.out, has("\n\nThe Finch is simulated"));
    CHECK(beside.out.find("simulated") == beside.out.rfind("simulated"));
    CHECK(beside.err ==
          "finch-arcade: A real Finch is plugged in. To play with it, add --finch usb.\n");
    CHECK(play("--strict", "--finch sim").err.empty());
    CHECK(play("--unplugged", "").err.empty());
    CHECK_THAT(play("--unplugged", "--finch auto").out, has("The Finch is simulated"));
    CHECK(events(play("--unplugged", "--json").out, "finch").at(0)["simulated"] == true);
    CHECK_THAT(play("--strict", "--finch usb --still").out,
               has("The Finch is the real robot, on USB.") && !has("simulated"));
}

TEST_CASE("on the ladder, a script calls the opponent by its name", "[pipes]") {
    CHECK_THAT(Sandbox().run("finch-arcade duel --level 2 --narrate", "r\np\n").out,
               has("against Tock") && has("Tock's beak turns") && !has("Finch"));
}

}  // namespace arcade::test
