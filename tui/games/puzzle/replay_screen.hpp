// After the end of a puzzle: the best line, move by move.
#pragma once

#include "logic/puzzle/game.hpp"
#include "tui/curses/app.hpp"

namespace arcade::puzzle {
using namespace curses;

void open_replay(App& app, const Game& game);

}  // namespace arcade::puzzle
