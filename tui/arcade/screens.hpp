// Opens the arcade's own screens.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/curses/screen_stack.hpp"

namespace arcade::curses {

/// With the game that the command line names, if any, on top of it.
void open_title(ScreenStack& screens, const Games& games);

void ask_for_player(ScreenStack& screens);
void open_scores(ScreenStack& screens, const Games& games);

}  // namespace arcade::curses
