#include <nlohmann/json.hpp>

#include "logic/base/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"

namespace arcade::test {
namespace {

/// Waits for the robot's last routine to end. Returns the left wheel's net travel as a fraction of
/// the total distance that it moved, so 0 means that it ended where it started.
double drift(Arcade& arcade) {
    arcade.wait(3s);
    const auto commands = events(arcade.robot_log(), "wheels");
    double net = 0;
    double distance = 0;
    for (std::size_t i = 0; i + 1 < commands.size(); ++i) {
        const double moved =
            commands[i]["left"].get<double>() *
            (commands[i + 1]["ms"].get<double>() - commands[i]["ms"].get<double>());
        net += moved;
        distance += std::abs(moved);
    }
    return distance == 0 ? 0 : std::abs(net) / distance;
}

}  // namespace

TEST_CASE("twenty lost puzzles, each left during the robot's routine, do not wind up the cable") {
    Arcade arcade("puzzle --size 2x3 --moves 1 --target 0 --no-history");
    for (int game = 0; game < 20; ++game) {
        arcade.press("Enter l Enter");
        arcade.wait(800ms);
        arcade.press("n");
    }
    CHECK(events(arcade.robot_log(), "wheels").size() > 40);
    CHECK(drift(arcade) < 0.05);
}

TEST_CASE("net travel stays under 5% for any keys on any screen") {
    const std::array games{"", "duel", "duel --rules cards", "guess --rules classic --max 2",
                           "puzzle --size 1x2 --moves 1"};
    const std::array keys{"Enter", "Enter", "Enter", "Esc", "Down", "Right", "1", "2", "r", "p",
                          "n",     "u",     "y",     "m",   "q",    "w",     "b", "?", "v", "d"};
    int runs_with_motion = 0;
    for (int seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Arcade arcade(games[seed % games.size()] + std::string(" --no-history"));
        for (int step = random.between(5, 150); step > 0 && arcade.app().is_running(); --step) {
            arcade.press(random.pick(keys));
            arcade.wait(Milliseconds(random.below(700)));
        }
        REQUIRE(drift(arcade) < 0.05);
        if (!events(arcade.robot_log(), "wheels").empty()) ++runs_with_motion;
    }
    CHECK(runs_with_motion > 30);
}

}  // namespace arcade::test
