// Plays a routine's swings on the Finch 2.0, which counts how far its wheels have turned.
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot::finch2 {

/// Returns a new object that swivels a Finch 2.0 left and right when it acts out a game event. That
/// robot measures how far its wheels travel. The object uses the measurements to leave the robot
/// facing the way it started.
std::unique_ptr<Motion> make_odometer_motion();

}  // namespace arcade::robot::finch2
