// The headless versions of the puzzle's commands, which read and write plain text or JSON instead
// of drawing a screen.
#pragma once

#include "tui/games/puzzle/puzzle_in_play.hpp"
#include "tui/headless/console.hpp"

namespace arcade::puzzle {

/// Runs the `puzzle` command, reading the player's commands until they quit or the input ends.
/// Throws FileError if the first board cannot be loaded, or if a script's last save failed.
void play_headless(headless::Console& console, const PuzzleOptions& options);
/// Runs the `solve` command, which prints the best solution that it finds for a board file. Throws
/// FileError if the file cannot be loaded.
void solve_file(headless::Console& console, const PuzzleOptions& options);
/// Runs the `print` command, which prints puzzles to solve on paper, or their answers. Throws
/// FileError if a board file cannot be loaded.
void print_worksheets(headless::Console& console, const PuzzleOptions& options);

}  // namespace arcade::puzzle
