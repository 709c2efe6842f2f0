#include <nlohmann/json.hpp>

#include "logic/base/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"

namespace arcade::test {
namespace {

/// A wheel's net travel as a share of its distance, once the last show is over.
double drift(Arcade& arcade) {
    arcade.wait(3s);
    const auto orders = events(arcade.robot_log(), "wheels");
    double net = 0;
    double distance = 0;
    for (std::size_t at = 0; at + 1 < orders.size(); ++at) {
        const double moved = orders[at]["left"].get<double>() *
                             (orders[at + 1]["ms"].get<double>() - orders[at]["ms"].get<double>());
        net += moved;
        distance += std::abs(moved);
    }
    return distance == 0 ? 0 : std::abs(net) / distance;
}

}  // namespace

TEST_CASE("twenty lost puzzles, each left in mid-show, do not wind up the cable") {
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
