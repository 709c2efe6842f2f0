// The guessing game in lines of text.
#pragma once

#include "tui/games/guess/guess_in_play.hpp"
#include "tui/headless/console.hpp"

namespace arcade::guess {

void play_headless(headless::Console& console, const Settings& settings);

}  // namespace arcade::guess
