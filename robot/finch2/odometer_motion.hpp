// Plays a routine's swings on the Finch 2.0, which counts how far its wheels have turned.
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot::finch2 {

/// Returns a new Motion, the object that drives the wheels through a routine's turns on the spot.
/// This kind is for the Finch 2.0, which counts how far its wheels travel. It uses those counts to
/// leave the robot facing the way it started.
std::unique_ptr<Motion> make_odometer_motion();

}  // namespace arcade::robot::finch2
