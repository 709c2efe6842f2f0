// The puzzle on screen.
#pragma once

#include "logic/puzzle/save.hpp"
#include "tui/curses/app.hpp"
#include "tui/games/puzzle/session.hpp"

namespace arcade::puzzle {
using namespace curses;

/// With no save, deals a new board.
void open_puzzle(App& app, const Settings& settings, const std::optional<Save>& save);

}  // namespace arcade::puzzle
