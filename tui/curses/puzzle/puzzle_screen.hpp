// The puzzle on screen.
#pragma once

#include "logic/puzzle/save.hpp"
#include "tui/curses/app.hpp"
#include "tui/session/puzzle_table.hpp"

namespace arcade::curses {

/// With no save, deals a new board.
void open_puzzle(App& app, const std::optional<puzzle::Save>& save);

}  // namespace arcade::curses
