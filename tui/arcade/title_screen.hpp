// The title screen, whose menu leads to everything else.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/curses/app.hpp"

namespace arcade::curses {

/// With the game that the command line names, if any, on top of it.
void open_title(App& app, const Games& games);

}  // namespace arcade::curses
