// The interface for playing a routine's swings on the wheels. Each kind of Finch has its own
// implementation, which Driver::make_motion() returns.
#pragma once

#include <span>

#include "robot/driver.hpp"

namespace arcade::robot {

/// An error of direction that is too small to correct, which is about two degrees. A robot that
/// ends a motion this close to its starting direction counts as facing that way.
constexpr Angle heading_tolerance = Angle::turned(full_speed, 8ms);
/// The usual wheel speed, out of 255, for rotating the robot back to the direction that it started
/// in. The robot goes faster if the rotation would take too long at this speed.
constexpr int turn_back_speed = 160;
/// The most extra rotations that the robot may make to correct its direction. After a dance or
/// other movement, the robot rotates back to face the way it faced at the start. If it misses, it
/// may try again this many times.
constexpr int max_corrections = 2;

/// Spins the robot left and right on the spot when it dances, one wheel command at a time. Each
/// dance leaves the robot facing the way it started. The same Motion is reused for every dance, so
/// that small errors of direction do not add up.
class Motion {
public:
    virtual ~Motion() = default;

    /// Prepares to play `swings` (turns on the spot) on `driver`'s robot, from time `now`. The
    /// swings must stay valid until the motion ends. Call advance() next. Throws RobotError if the
    /// robot is lost.
    virtual void start(Driver& driver, std::span<const Swing> swings, Time now) = 0;
    /// Cancels the wheel movements that are still to come. Later calls of advance() then rotate the
    /// robot back to the direction that it started in. `now` is the current time.
    virtual void turn_back(Time now) = 0;
    /// Sends the motion's next wheel command through `driver`, if one is needed at `now`, the
    /// current time. Returns when to call again, or nullopt once the motion is over. Throws
    /// RobotError if the robot is lost.
    virtual Deadline advance(Driver& driver, Time now) = 0;
    /// Records that something else stopped the wheels at time `now`, such as a stop command or the
    /// robot being unplugged. This keeps the estimate of the robot's direction right.
    virtual void record_stop(Time now) = 0;
};

}  // namespace arcade::robot
