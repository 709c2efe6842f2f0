// Plays a routine's swings on the original Finch, which cannot measure how far it has turned.
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot {

/// Returns a new Motion, the object that drives the wheels through a routine's turns on the spot.
/// This kind is for the original Finch, which cannot measure its wheels' travel. It estimates the
/// robot's direction from how long the wheels have run at each speed.
std::unique_ptr<Motion> make_timed_motion();

}  // namespace arcade::robot
