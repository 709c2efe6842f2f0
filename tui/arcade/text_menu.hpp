// The menu of headless play, which is shown by `finch-arcade --headless` with no command.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/headless/console.hpp"

namespace arcade {

/// Asks who is playing if that is not known, and then lists the games and plays each one that the
/// user chooses. Returns when the user types `quit` at the menu, or when the input ends. Throws
/// whatever a game throws. The console must be in text mode.
void run_text_menu(headless::Console& console, const Games& games);

}  // namespace arcade
