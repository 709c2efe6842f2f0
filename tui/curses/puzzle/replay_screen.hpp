// After the end of a puzzle: the best line, move by move.
#pragma once

#include "logic/puzzle/game.hpp"
#include "tui/curses/app.hpp"

namespace arcade::curses {

void open_replay(App& app, const puzzle::Game& game);

}  // namespace arcade::curses
