// The original Finch's commands and replies, and their bytes on the wire.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <variant>

#include "logic/base/colour.hpp"
#include "robot/clock.hpp"

namespace arcade::robot {

constexpr std::uint16_t vendor_id = 0x2354;
constexpr std::uint16_t product_id = 0x1111;

/// A command or a reply. There is no report ID in front.
using Report = std::array<std::uint8_t, 8>;

/// Chosen by the host, and echoed in the reply.
using Tag = std::uint8_t;
constexpr std::size_t tag_byte = 7;

struct Beak {
    Colour colour;
    bool operator==(const Beak&) const = default;
};
/// From -255 (backward) to 255. The wheels turn until they are told otherwise.
struct Wheels {
    int left = 0;
    int right = 0;
    bool operator==(const Wheels&) const = default;
};
/// Replaces the note that is sounding. All zeros is silence.
struct Buzz {
    int hz = 0;
    Milliseconds duration{};
    bool operator==(const Buzz&) const = default;
};
/// Wheels and beak off. The buzzer sounds on.
struct Stop {
    bool operator==(const Stop&) const = default;
};
/// Wheels off, and the beak back to its colour cycle.
struct Idle {
    bool operator==(const Idle&) const = default;
};
enum class Sensor : char { temperature = 'T', light = 'L', obstacles = 'I', acceleration = 'A' };

using Command = std::variant<Beak, Wheels, Buzz, Stop, Idle, Sensor>;

Report encode(const Command& command, Tag tag);
/// Nothing, if the bytes are not a command.
std::optional<Command> decode(const Report& report);

template <typename Value>
struct LeftRight {
    Value left;
    Value right;
};

/// In g. Level on its wheels is z = 1, beak up is x = -1, left wing down is y = 1.
struct Acceleration {
    double x = 0;
    double y = 0;
    double z = 0;
    /// By the makers' limits. A robot held level in the air reads the same as one on a desk.
    bool level() const;
};

double celsius(const Report& reply);
/// From 0 (dark) to 255.
LeftRight<int> light(const Report& reply);
LeftRight<bool> obstacles(const Report& reply);
Acceleration acceleration(const Report& reply);

}  // namespace arcade::robot
