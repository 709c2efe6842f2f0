// The headless front end of the guessing game, which reads and prints lines of text or JSON
// instead of drawing a screen.
#pragma once

#include "tui/games/guess/guess_in_play.hpp"
#include "tui/headless/console.hpp"

namespace arcade::guess {

/// Plays the guessing game without screens, on `console`, until the games are over, the player
/// quits or the input ends. Then prints the statistics. Throws UsageError if the chosen range
/// leaves out a secret number that was set in advance with --secrets.
void play_headless(headless::Console& console, const Settings& settings);

}  // namespace arcade::guess
