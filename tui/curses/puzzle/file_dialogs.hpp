// Saving a puzzle under a name, and opening one from a list or a path.
#pragma once

#include "tui/curses/app.hpp"
#include "tui/session/puzzle_table.hpp"

namespace arcade::curses {

void ask_to_save(App& app, PuzzleTable& table);

/// `opened` runs once another game is on the table.
void ask_to_open(App& app, PuzzleTable& table, const Action& opened);

}  // namespace arcade::curses
