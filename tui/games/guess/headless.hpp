// The guessing game in lines of text.
#pragma once

#include "tui/games/guess/session.hpp"
#include "tui/headless/console.hpp"

namespace arcade::guess {

void play_headless(headless::Console& console, const Settings& settings);

}  // namespace arcade::guess
