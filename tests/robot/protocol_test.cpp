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

TEST_CASE("sensor replies are converted to their units") {
    CHECK(std::abs(decode_celsius({139}) - 30) < 1e-9);
    CHECK(decode_light({10, 250}).right == 250);
    CHECK(decode_obstacles({1, 0}).left);
    const Acceleration beak_up = decode_acceleration({153, 0x2b, 0, 0x1f});
    CHECK(beak_up.x == -21 * 1.5 / 32);
    CHECK(beak_up.z == 31 * 1.5 / 32);
}

TEST_CASE("only a robot on its wheels is upright") {
    CHECK(decode_acceleration({153, 0, 0, 21}).is_upright());
    CHECK(decode_acceleration({153, 0x3f, 10, 14}).is_upright());
    CHECK_FALSE(decode_acceleration({153, 0, 11, 18}).is_upright());
    CHECK_FALSE(decode_acceleration({153, 0, 0, 13}).is_upright());
    CHECK_FALSE(decode_acceleration({153, 0, 0, 0x2b}).is_upright());
}

}  // namespace arcade::robot
