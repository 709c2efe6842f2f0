// The unit in which the robot's turns are measured.
#pragma once

#include <compare>

#include "robot/clock.hpp"

namespace arcade::robot {

/// An angle through which the robot turns on the spot. A positive angle is clockwise.
///
/// No document says how fast a Finch's wheels go, so angles are not measured in degrees. An angle
/// is a wheel speed multiplied by the time spent at that speed: speed 200 for 100 ms is the same
/// angle as speed 100 for 200 ms. Full speed for 4 ms is about one degree.
class Angle {
public:
    /// Makes an angle of zero.
    constexpr Angle() = default;

    /// Returns the angle that the robot rotates through when it spins on the spot for `time`.
    /// `speed` is a wheel speed from -255 to 255, where positive is clockwise.
    static constexpr Angle turned(int speed, Duration time) { return Angle(speed * time.count()); }

    /// Returns how long the robot takes to rotate through this angle at the wheel speed `speed`.
    /// Full speed is 255 clockwise, or -255 anticlockwise. `speed` must not be 0. The result is
    /// negative if that speed rotates the robot the opposite way to this angle.
    constexpr Duration time_at_speed(int speed) const {
        return Duration(speed_times_time_ / speed);
    }

    /// Returns the wheel speed that rotates the robot through this angle in `time`, rounded toward
    /// zero. A positive speed is clockwise. The result may go beyond the wheels' range of -255 to
    /// 255. `time` must not be 0.
    constexpr long long speed_to_take(Duration time) const {
        return speed_times_time_ / time.count();
    }

    /// Returns the size of this angle, without its direction.
    constexpr Angle magnitude() const { return speed_times_time_ < 0 ? -*this : *this; }

    /// Returns true for a clockwise angle, and false for an anticlockwise one or zero.
    constexpr bool is_clockwise() const { return speed_times_time_ > 0; }

    constexpr Angle operator-() const { return Angle(-speed_times_time_); }
    constexpr Angle operator+(Angle other) const {
        return Angle(speed_times_time_ + other.speed_times_time_);
    }
    constexpr Angle operator-(Angle other) const { return *this + -other; }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle operator*(int factor) const { return Angle(speed_times_time_ * factor); }
    constexpr Angle operator/(int divisor) const { return Angle(speed_times_time_ / divisor); }
    /// Returns how many whole times `unit` fits into this angle.
    constexpr long long operator/(Angle unit) const {
        return speed_times_time_ / unit.speed_times_time_;
    }
    constexpr auto operator<=>(const Angle&) const = default;

private:
    /// Makes an angle from the product of a wheel speed and a time. Full speed is 255, and the time
    /// is in the units of Duration::count(), normally nanoseconds.
    explicit constexpr Angle(Duration::rep speed_times_time)
        : speed_times_time_(speed_times_time) {}

    /// The angle, stored as a wheel speed (255 is full speed) multiplied by a time in nanoseconds.
    /// Turning at speed 200 for 1 ms gives 200,000,000. A positive value is clockwise.
    Duration::rep speed_times_time_ = 0;
};

}  // namespace arcade::robot
