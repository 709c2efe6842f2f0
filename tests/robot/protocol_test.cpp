#include "robot/original/protocol.hpp"

#include <cmath>

#include "tests/support/catch.hpp"

namespace arcade::robot {

TEST_CASE("commands have the bytes that the robot expects") {
    const std::vector<std::pair<Command, Report>> examples{
        {Beak{{255, 0, 0}}, {0x4f, 0xff, 0, 0, 0, 0, 0, 7}},
        {Buzz{440, 500ms}, {0x42, 0x01, 0xf4, 0x01, 0xb8, 0, 0, 7}},
        {Wheels{200, -100}, {'M', 0, 200, 1, 100, 0, 0, 7}},
        {Stop{}, {'X', 0, 0, 0, 0, 0, 0, 7}},
        {Idle{}, {'R', 0, 0, 0, 0, 0, 0, 7}},
        {Sensor::acceleration, {'A', 0, 0, 0, 0, 0, 0, 7}},
    };
    for (const auto& [command, report] : examples) {
        CHECK(encode(command, 7) == report);
        CHECK(decode(report) == command);
    }
    CHECK_FALSE(decode({'?'}));
}

TEST_CASE("replies are read in their units") {
    CHECK(std::abs(celsius({139}) - 30) < 1e-9);
    CHECK(light({10, 250}).right == 250);
    CHECK(obstacles({1, 0}).left);
    const Acceleration beak_up = acceleration({153, 0x2b, 0, 0x1f});
    CHECK(beak_up.x == -21 * 1.5 / 32);
    CHECK(beak_up.z == 31 * 1.5 / 32);
}

TEST_CASE("only a robot on its wheels is level") {
    CHECK(acceleration({153, 0, 0, 21}).level());
    CHECK(acceleration({153, 0x3f, 10, 14}).level());
    CHECK_FALSE(acceleration({153, 0, 11, 18}).level());
    CHECK_FALSE(acceleration({153, 0, 0, 13}).level());
    CHECK_FALSE(acceleration({153, 0, 0, 0x2b}).level());
}

}  // namespace arcade::robot
