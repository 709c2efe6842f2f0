// Plays a routine's swings on the original Finch, which cannot measure how far it has turned.
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot {

/// Returns a Motion, the object that plays a routine's turns, for a robot whose wheels keep turning
/// until they are told to stop. It works out the robot's direction from how long the wheels have
/// run at each speed.
std::unique_ptr<Motion> make_timed_motion();

}  // namespace arcade::robot
