// The puzzle's commands in lines of text.
#pragma once

#include "tui/games/puzzle/puzzle_in_play.hpp"
#include "tui/headless/console.hpp"

namespace arcade::puzzle {

void play_headless(headless::Console& console, const PuzzleOptions& options);
void solve_file(headless::Console& console, const PuzzleOptions& options);
void print_worksheets(headless::Console& console, const PuzzleOptions& options);

}  // namespace arcade::puzzle
