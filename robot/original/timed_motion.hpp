// Plays a routine's swings on the original Finch, which cannot measure how far it has turned.
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot {

/// Returns a new object that plays a routine's turns on an original Finch. That robot cannot
/// measure how far its wheels travel. So the object estimates its direction from how long the
/// wheels have run at each speed.
std::unique_ptr<Motion> make_timed_motion();

}  // namespace arcade::robot
