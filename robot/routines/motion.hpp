// Plays a show's swings, and leaves the robot facing as it began. The two robots need two ways.
#pragma once

#include <memory>
#include <span>

#include "robot/driver.hpp"

namespace arcade::robot {

/// A heading is a swing's speed times its length. This one is about two degrees.
constexpr Duration straight_enough = 255 * 8ms;
/// The speed of a swing that no show planned, and that only brings the robot back.
constexpr int way_back_speed = 160;
/// How often a motion may try again, if it has ended off straight.
constexpr int most_corrections = 2;

class Motion {
public:
    virtual ~Motion() = default;

    /// The swings must outlive the motion. Throws RobotError, as all that take a driver do.
    virtual void start(Driver& driver, std::span<const Swing> swings, Time now) = 0;
    /// Drops the swings that are left, and heads for straight ahead.
    virtual void turn_back(Time now) = 0;
    /// Takes the next step, and returns when to take another, or nothing once it is over.
    virtual Deadline advance(Driver& driver, Time now) = 0;
    /// Call this when the wheels are known to have stopped, whatever they were told.
    virtual void note_stop(Time now) = 0;
};

/// For the original Finch, whose wheels turn until they are told otherwise. Its heading is worked
/// out from how long they have turned.
std::unique_ptr<Motion> make_timed_motion();

/// For a robot with an odometer, which ends each swing by itself.
std::unique_ptr<Motion> make_counted_motion();

}  // namespace arcade::robot
