// The menu of headless play, which is shown by `finch-arcade --headless` with no command.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/headless/console.hpp"

namespace arcade {

/// Runs the arcade's menu as lines of text: asks who is playing if that is not known, lists
/// `games`, and plays each one that the user chooses. Returns when the user types `quit` at the
/// menu or the input ends, and throws whatever a game throws. `console` must be in text mode.
void run_text_menu(headless::Console& console, const Games& games);

}  // namespace arcade
