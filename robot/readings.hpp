// The values that a Finch's sensors report, in the same units for both kinds of Finch.
#pragma once

#include <cstdlib>
#include <optional>

#include "robot/angle.hpp"

namespace arcade::robot {

/// The readings of a pair of sensors, one on each side of the robot.
template <typename Value>
struct LeftRight {
    Value left;
    Value right;
};

/// An accelerometer reading, in units of g (the Earth's gravity). When the robot is at rest, the
/// reading shows which way up it is.
struct Acceleration {
    /// The acceleration along the line from tail to beak, in g. It is -1 when the robot is at rest
    /// with its beak pointing straight up.
    double x = 0;
    /// The side-to-side acceleration, in g (Earth's gravity). It is 1 when the robot lies on its
    /// left wing.
    double y = 0;
    /// The reading from the robot's underside to its top, in units of the Earth's gravity. It is 1
    /// when the robot stands on its wheels.
    double z = 0;

    /// Returns true if the robot is the right way up, by the limits that its makers use. A robot
    /// that is held upright in the air gives the same reading as one on a desk.
    bool is_upright() const {
        constexpr double max_lean = 0.5;
        constexpr double min_z = 0.65;
        constexpr double max_z = 1.5;
        return std::abs(x) < max_lean && std::abs(y) < max_lean && z > min_z && z < max_z;
    }
};

/// One reading from each of a robot's sensors. A field is nullopt if the robot lacks that sensor.
struct Readings {
    /// The temperature. A Finch 2.0 with a V1 micro:bit does not report it.
    std::optional<double> celsius;
    /// The brightness at each light sensor, from 0 (dark) to 255.
    LeftRight<int> light{};
    /// True for each side that has something close in front. Only the original Finch reports this.
    std::optional<LeftRight<bool>> obstacles;
    /// The distance to the nearest object in front. Only the Finch 2.0 reports it.
    std::optional<int> distance_cm;
    /// The accelerometer's reading, which shows whether the robot is upright.
    Acceleration tilt;
    /// The battery's charge, from 0 (flat) to 3 (full). Only a Finch 2.0 with a V2 micro:bit
    /// reports it.
    std::optional<int> battery_level;
    /// The battery's voltage. Only a Finch 2.0 with a V1 micro:bit reports it.
    std::optional<double> battery_volts;
    /// True if the robot has a battery and it needs charging.
    bool is_battery_flat = false;
};

/// How far the robot has really turned, as measured by the counters on its wheels.
struct Odometer {
    /// The direction that the robot faces. It increases as the robot turns clockwise, and does not
    /// wrap round after a full circle. Zero is no particular direction, so only the difference
    /// between two headings means anything.
    Angle heading;
    /// True while the robot is still carrying out the last wheel command that it was given.
    bool is_turning;
};

}  // namespace arcade::robot
