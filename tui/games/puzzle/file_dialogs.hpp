// Saving a puzzle under a name, and opening one from a list or a path.
#pragma once

#include "tui/curses/app.hpp"
#include "tui/games/puzzle/session.hpp"

namespace arcade::puzzle {
using namespace curses;

void ask_to_save(App& app, PuzzleSession& table);

/// `opened` runs once another game is on the table.
void ask_to_open(App& app, PuzzleSession& table, const Action& opened);

}  // namespace arcade::puzzle
