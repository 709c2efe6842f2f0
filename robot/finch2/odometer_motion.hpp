// Plays a routine's swings on the Finch 2.0, which counts how far its wheels have turned.
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot::finch2 {

/// Returns a new object that plays a routine's turns on a Finch 2.0. That robot measures how far
/// its wheels travel, and the object uses this to leave it facing the way it started.
std::unique_ptr<Motion> make_odometer_motion();

}  // namespace arcade::robot::finch2
