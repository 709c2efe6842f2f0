// The puzzle's commands in lines of text.
#pragma once

#include "tui/games/puzzle/session.hpp"
#include "tui/headless/console.hpp"

namespace arcade::puzzle {

void play_headless(headless::Console& console, const PuzzleOptions& options);
/// The best line for a board file, with a proof if there is time for one.
void solve_file(headless::Console& console, const PuzzleOptions& options);
void print_worksheets(headless::Console& console, const PuzzleOptions& options);

}  // namespace arcade::puzzle
