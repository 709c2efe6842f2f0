// Plays a routine's swings on the Finch 2.0, which counts how far its wheels have turned.
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot::finch2 {

/// Returns a Motion, the object that plays a routine's turns, for a robot that has an odometer and
/// ends each turn by itself. It reads the odometer to bring the robot back to its starting
/// direction.
std::unique_ptr<Motion> make_counted_motion();

}  // namespace arcade::robot::finch2
