#include "robot/original/protocol.hpp"

#include <cmath>

#include "logic/base/match.hpp"

namespace arcade::robot {
namespace {

template <typename... Values>
Report bytes(Values... values) {
    return {static_cast<std::uint8_t>(values)...};
}

/// Six bits of two's complement, in units of 1.5/32 g.
double axis(std::uint8_t byte) {
    return ((byte & 0x1f) - (byte & 0x20)) * 1.5 / 32;
}

}  // namespace

Report encode(const Command& command, Tag tag) {
    Report report = match(
        command,
        [](Beak beak) { return bytes('O', beak.colour.red, beak.colour.green, beak.colour.blue); },
        [](Wheels wheels) {
            return bytes('M', wheels.left < 0, std::abs(wheels.left), wheels.right < 0,
                         std::abs(wheels.right));
        },
        [](Buzz buzz) {
            const auto ms = buzz.duration.count();
            return bytes('B', ms >> 8, ms, buzz.hz >> 8, buzz.hz);
        },
        [](Stop) { return bytes('X'); }, [](Idle) { return bytes('R'); },
        [](Sensor sensor) { return bytes(sensor); });
    report[tag_byte] = tag;
    return report;
}

std::optional<Command> decode(const Report& report) {
    const auto speed = [&](int at) { return report[at] == 1 ? -report[at + 1] : report[at + 1]; };
    const auto word = [&](int at) { return report[at] << 8 | report[at + 1]; };
    switch (report[0]) {
        case 'O': return Beak{{report[1], report[2], report[3]}};
        case 'M': return Wheels{speed(1), speed(3)};
        case 'B': return Buzz{word(3), Milliseconds(word(1))};
        case 'X': return Stop{};
        case 'R': return Idle{};
        case 'T':
        case 'L':
        case 'I':
        case 'A': return static_cast<Sensor>(report[0]);
        default: return {};
    }
}

bool Acceleration::level() const {
    return std::abs(x) < 0.5 && std::abs(y) < 0.5 && z > 0.65 && z < 1.5;
}

double celsius(const Report& reply) {
    return (reply[0] - 127) / 2.4 + 25;
}

LeftRight<int> light(const Report& reply) {
    return {reply[0], reply[1]};
}

LeftRight<bool> obstacles(const Report& reply) {
    return {reply[0] == 1, reply[1] == 1};
}

Acceleration acceleration(const Report& reply) {
    return {axis(reply[1]), axis(reply[2]), axis(reply[3])};
}

}  // namespace arcade::robot
