// The headless versions of the puzzle's commands, which read and write plain text or JSON instead
// of drawing a screen.
#pragma once

#include "tui/games/puzzle/puzzle_in_play.hpp"
#include "tui/headless/console.hpp"

namespace arcade::puzzle {

/// Plays the puzzle in plain text, reading the player's commands until they quit or the input ends.
/// Then prints their statistics.
///
/// Throws FileError if the first board cannot be loaded. If the input is not interactive, also
/// throws FileError at the end if the last `save` command failed.
void play_headless(headless::Console& console, const PuzzleOptions& options);
/// Runs the `solve` command, which prints the best solution that it finds for a board file. The
/// search starts after any moves saved in the file, and stops after about `options.solve_seconds`
/// at most. If `options.review` is set, also prints a review of the saved moves. Throws FileError
/// if the file cannot be loaded.
void solve_file(headless::Console& console, const PuzzleOptions& options);
/// Runs the `print` command, which prints puzzles to solve on paper, or their answers. Throws
/// FileError if a board file cannot be loaded.
void print_worksheets(headless::Console& console, const PuzzleOptions& options);

}  // namespace arcade::puzzle
