// The way in to the curses front end.
#pragma once

#include "tui/session/session.hpp"

namespace arcade::curses {

/// Opens the menu, with the command's game on top of it, and runs until the player quits.
void play(Session& session);

}  // namespace arcade::curses
