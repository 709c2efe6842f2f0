#include "tests/robot/finch2_model.hpp"

namespace arcade::robot::finch2 {
namespace {

Bytes bytes_of(const EncodedCommand& command) {
    const auto bytes = command.packet().bytes();
    return {bytes.begin(), bytes.end()};
}

/// Returns the tilt in a report whose accelerometer bytes, on the micro:bit's axes, are as given.
Acceleration tilt_for(int x, int y, int z) {
    Bytes bytes(20);
    std::ranges::copy(std::array{x, y, z}, bytes.begin() + Finch2Model::acceleration_offset);
    return decode_report(Packet::of(bytes), Microbit::v2)->readings.tilt;
}

}  // namespace

TEST_CASE("a Finch 2.0's commands have the bytes that it expects") {
    CHECK(bytes_of(EncodedCommand::lights({1, 2, 3}, {500, 250ms})) ==
          Bytes{0xd0, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 0x07, 0xd0, 0, 0xfa});
    CHECK(bytes_of(EncodedCommand::lights({}, {220, 1ms})) ==
          Bytes{0xd0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x11, 0xc1, 0, 11});
    // Right by 30 degrees at half speed.
    CHECK(bytes_of(EncodedCommand::turn(128, 259ms)) ==
          Bytes{0xd2, 0x40, 0x92, 0, 0, 0x82, 0x12, 0, 0, 0x82});
    CHECK(bytes_of(EncodedCommand::display({"............#............"})) ==
          Bytes{0xd2, 0x20, 0, 0, 0x10, 0});
    CHECK(bytes_of(EncodedCommand::display({".#......................#"})) ==
          Bytes{0xd2, 0x20, 1, 0, 0, 2});
}

TEST_CASE("no speed or length makes a wheel of a Finch 2.0 run without a limit") {
    for (const int speed : {-9999, -255, -1, 1, 20, 255, 9999}) {
        for (const Duration length : std::array<Duration, 6>{-1s, 0s, 1ns, 1ms, 65536ms, 24h}) {
            Finch2Model robot;
            robot.obey(bytes_of(EncodedCommand::turn(speed, length)));
            CHECK(
                (robot.ticks_left >= 1 && robot.ticks_left <= 180 * Finch2Model::ticks_per_degree));
            CHECK((std::abs(robot.speed) >= 3 && std::abs(robot.speed) <= 36));
            CHECK((robot.speed > 0) == (speed > 0));
        }
    }
    CHECK(bytes_of(EncodedCommand::turn(0, 1s)) == Bytes{0xd2, 0x40, 0, 0, 0, 0, 0, 0, 0, 0});
}

TEST_CASE("a Finch 2.0's report is read by the layout of its micro:bit") {
    const Packet packet = Packet::of(
        Bytes{1, 50, 7, 200, 0x85, 0, 0x5a, 0, 0, 10, 0xff, 0xff, 0xf6, 0, 0, 0, 0, 0, 0, 0});
    const auto [v2, odometer] = *decode_report(packet, Microbit::v2);
    CHECK(v2.distance_cm == 50);
    CHECK(v2.light.right == 200);
    CHECK(v2.battery_level == 2);
    CHECK(v2.celsius == 22);
    CHECK(odometer.is_turning);
    CHECK(odometer.heading == Angle::turned(255, 10ms));

    const Readings v1 = decode_report(packet, Microbit::v1)->readings;
    CHECK(v1.distance_cm == 28);
    CHECK(std::abs(*v1.battery_volts - 3.84) < 0.01);
    CHECK_FALSE(v1.celsius);

    CHECK_FALSE(decode_version(packet));
    CHECK_FALSE(decode_report(Packet::of(Bytes{2, 2, 0x2c, 0x22}), Microbit::v2));
}

TEST_CASE("a Finch 2.0's tilt allows for the lean of its micro:bit") {
    CHECK(tilt_for(0, -41, -49).is_upright());
    // The micro:bit is horizontal, so the robot is tilted.
    CHECK_FALSE(tilt_for(0, 0, -64).is_upright());
    CHECK(tilt_for(0, 41, 49).z < -0.99);   // Upside down
    CHECK(tilt_for(0, 49, -41).x < -0.99);  // Beak up
    CHECK(tilt_for(-64, 0, 0).y > 0.99);    // Left wing down
}

TEST_CASE("a Finch 2.0's name is FN and five hex digits, in any case") {
    CHECK(finch_name("fn1a2B3") == "FN1A2B3");
    for (const char* text : {"", "FN", "FN1A2B", "FN1A2B34", "FN1A2BG", "MB1A2B3", "FN\x1b[31m"})
        CHECK_FALSE(finch_name(text));
}

}  // namespace arcade::robot::finch2
