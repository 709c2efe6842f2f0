// The commands that a Finch can be given, as plain values. Both kinds of Finch use these types, and
// each has a protocol file that turns them into its own bytes.
#pragma once

#include <variant>

#include "logic/base/colour.hpp"
#include "robot/clock.hpp"

namespace arcade::robot {

/// The highest wheel speed. Speeds have no physical unit, and a negative one means backward.
constexpr int full_speed = 255;

/// A command that lights the beak in a colour.
struct Beak {
    Colour colour;
    bool operator==(const Beak&) const = default;
};

/// A command that sets the speed of each wheel. The original Finch keeps these speeds until it is
/// given others.
struct Wheels {
    int left = 0;   ///< The left wheel's speed, from -255 (backward) to 255 (forward).
    int right = 0;  ///< The right wheel's speed, from -255 (backward) to 255 (forward).
    bool operator==(const Wheels&) const = default;
};

/// A command that plays a note on the buzzer, replacing any note that is sounding. The default
/// value, `Buzz{}`, silences the buzzer.
struct Buzz {
    int hz = 0;               ///< The pitch of the note in hertz, or 0 for silence.
    Milliseconds duration{};  ///< How long the note sounds.
    bool operator==(const Buzz&) const = default;
};

/// A command that stops the wheels and turns the beak off. It does not silence the buzzer.
struct Stop {
    bool operator==(const Stop&) const = default;
};

/// A command that stops the wheels and makes the beak cycle through colours, as it does when no
/// program is using the robot.
struct Idle {
    bool operator==(const Idle&) const = default;
};

/// A command that asks the robot for the reading of one sensor.
enum class Sensor { temperature, light, obstacles, acceleration };

/// Any one command to a robot.
using Command = std::variant<Beak, Wheels, Buzz, Stop, Idle, Sensor>;

}  // namespace arcade::robot
