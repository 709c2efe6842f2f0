// The commands of the headless front end, one to a file.
#pragma once

#include "tui/headless/console.hpp"

namespace arcade::headless {

void play_guess(Console& console);
void play_duel(Console& console);
void play_puzzle(Console& console);
void solve(Console& console);
void show_stats(Console& console);
/// Throws RobotError.
void check_robot(Console& console, robot::Mode mode);

}  // namespace arcade::headless
