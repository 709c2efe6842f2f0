#include "robot/original/protocol.hpp"

#include <cmath>

#include "logic/base/match.hpp"

namespace arcade::robot {
namespace {

/// The first byte of a command, which says what the command does.
enum class Opcode : std::uint8_t {
    beak = 'O',
    wheels = 'M',
    buzz = 'B',
    stop = 'X',
    idle = 'R',
    temperature = 'T',
    light = 'L',
    obstacles = 'I',
    acceleration = 'A'
};

// The two values of the byte that comes before each wheel's speed.
constexpr int direction_forward = 0;
constexpr int direction_backward = 1;

int direction_of(int speed) {
    return speed < 0 ? direction_backward : direction_forward;
}

Opcode opcode_for(Sensor sensor) {
    switch (sensor) {
        case Sensor::temperature: return Opcode::temperature;
        case Sensor::light: return Opcode::light;
        case Sensor::obstacles: return Opcode::obstacles;
        case Sensor::acceleration: break;
    }
    return Opcode::acceleration;
}

/// Returns a report that holds the low byte of each value, followed by zeros.
template <typename... Values>
Report report_of(Values... values) {
    return {static_cast<std::uint8_t>(values)...};
}

/// Converts one axis of the accelerometer to g. The byte holds a 6-bit two's complement number, in
/// units of 1.5/32 g.
double decode_axis(std::uint8_t byte) {
    constexpr int value_bits = 0x1f;
    constexpr int sign_bit = 0x20;
    const int units = (byte & value_bits) - (byte & sign_bit);
    return units * 1.5 / 32;
}

}  // namespace

Report encode(const Command& command, Tag tag) {
    Report report = match(
        command,
        [](Beak beak) {
            return report_of(Opcode::beak, beak.colour.red, beak.colour.green, beak.colour.blue);
        },
        [](Wheels wheels) {
            return report_of(Opcode::wheels, direction_of(wheels.left), std::abs(wheels.left),
                             direction_of(wheels.right), std::abs(wheels.right));
        },
        [](Buzz buzz) {
            // Each number takes two bytes, with the high byte first.
            const auto ms = buzz.duration.count();
            return report_of(Opcode::buzz, ms >> 8, ms, buzz.hz >> 8, buzz.hz);
        },
        [](Stop) { return report_of(Opcode::stop); }, [](Idle) { return report_of(Opcode::idle); },
        [](Sensor sensor) { return report_of(opcode_for(sensor)); });
    report[tag_byte] = tag;
    return report;
}

std::optional<Command> decode(const Report& report) {
    const auto speed_at = [&](int offset) {
        const int speed = report[offset + 1];
        return report[offset] == direction_backward ? -speed : speed;
    };
    const auto uint16_at = [&](int offset) { return report[offset] << 8 | report[offset + 1]; };
    switch (static_cast<Opcode>(report.front())) {
        case Opcode::beak: return Beak{{.red = report[1], .green = report[2], .blue = report[3]}};
        case Opcode::wheels: return Wheels{.left = speed_at(1), .right = speed_at(3)};
        case Opcode::buzz: return Buzz{.hz = uint16_at(3), .duration = Milliseconds(uint16_at(1))};
        case Opcode::stop: return Stop{};
        case Opcode::idle: return Idle{};
        case Opcode::temperature: return Sensor::temperature;
        case Opcode::light: return Sensor::light;
        case Opcode::obstacles: return Sensor::obstacles;
        case Opcode::acceleration: return Sensor::acceleration;
    }
    return {};
}

double decode_celsius(const Report& reply) {
    constexpr int reference_celsius = 25;
    constexpr int reference_reading = 127;
    constexpr double units_per_degree = 2.4;
    return (reply[0] - reference_reading) / units_per_degree + reference_celsius;
}

LeftRight<int> decode_light(const Report& reply) {
    return {.left = reply[0], .right = reply[1]};
}

LeftRight<bool> decode_obstacles(const Report& reply) {
    constexpr int something_is_close = 1;
    return {.left = reply[0] == something_is_close, .right = reply[1] == something_is_close};
}

Acceleration decode_acceleration(const Report& reply) {
    // Byte 0 is always 153, and carries no reading.
    return {.x = decode_axis(reply[1]), .y = decode_axis(reply[2]), .z = decode_axis(reply[3])};
}

}  // namespace arcade::robot
