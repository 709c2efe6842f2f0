// The interface for playing a routine's swings on the wheels. Each kind of Finch has its own
// implementation, which Driver::make_motion() returns.
#pragma once

#include <span>

#include "robot/driver.hpp"

namespace arcade::robot {

/// How far from its starting direction the robot may end a motion and still count as facing that
/// way. This is about two degrees.
constexpr Angle heading_tolerance = Angle::turned(full_speed, 8ms);
/// The wheel speed for turning the robot back to its starting direction, when the routine has no
/// turn left that does so.
constexpr int turn_back_speed = 160;
/// The most extra turns that the robot may make to correct its direction, if a routine's last turn
/// leaves it facing away from where it started.
constexpr int max_corrections = 2;

/// Plays a routine's swings (turns on the spot) one step at a time, and leaves the robot facing the
/// way it started. One Motion is used for routine after routine, so that small errors of direction
/// do not add up.
class Motion {
public:
    virtual ~Motion() = default;

    /// Prepares to play `swings` (turns on the spot), which must stay valid until the motion ends.
    /// Call advance() next. Throws RobotError if the robot is lost.
    virtual void start(Driver& driver, std::span<const Swing> swings, Time now) = 0;
    /// Discards the routine's remaining turns, so that the next calls of advance() turn the robot
    /// back to its starting direction.
    virtual void turn_back(Time now) = 0;
    /// Takes the next step of the motion. Returns when to call again, or nullopt once the motion is
    /// over. Throws RobotError if the robot is lost.
    virtual Deadline advance(Driver& driver, Time now) = 0;
    /// Records that something else stopped the wheels at time `now`, such as a stop command or the
    /// robot being unplugged. This keeps the estimate of the robot's direction right.
    virtual void record_stop(Time now) = 0;
};

}  // namespace arcade::robot
