// Plays a routine's swings on the original Finch, which cannot measure how far it has turned.
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot {

/// Returns a new object that swivels an original Finch left and right when it acts out a game
/// event. That robot cannot measure how far its wheels travel. So the object estimates which way
/// the robot faces from how long the wheels have run at each speed.
std::unique_ptr<Motion> make_timed_motion();

}  // namespace arcade::robot
