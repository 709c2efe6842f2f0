// The command-line flags of `puzzle`, `solve` and `print`, and the rules for resolving flags that
// conflict.
#pragma once

#include "tui/cli/command.hpp"
#include "tui/games/puzzle/options.hpp"

namespace arcade::puzzle {

/// The value of each flag of the puzzle's commands, and where it was set: on the command line, in a
/// config file, or by default. resolve_options() turns these into PuzzleOptions.
struct PuzzleFlags {
    /// The board files that were named on the command line.
    std::vector<std::string> files;
    /// --difficulty: how hard a randomly generated board should be.
    cli::Setting<Difficulty> difficulty{Settings().difficulty};
    /// --size: the board's rows and columns.
    cli::Setting<Size> size{Settings().size};
    /// --moves: how many moves the game has. If it is nullopt, the board file or the difficulty
    /// decides.
    cli::Setting<std::optional<int>> moves;
    /// --target: the sum to end on, or nullopt to choose it automatically.
    cli::Setting<std::optional<int>> target;
    /// --ops: true if moves may add, subtract, multiply and divide, or false if they only add.
    cli::Setting<bool> mixed_operations{Settings().mixed_operations};
    /// --level: the number of the level to play.
    cli::Setting<std::optional<int>> level;
    /// --daily: true to play today's daily puzzle.
    cli::Setting<bool> daily;
    /// --date: the day whose daily puzzle is to be played.
    cli::Setting<std::optional<Date>> date;
    /// --unaided: true to play without help, as in a contest. Hints, restart and the review of
    /// mistakes are turned off, and only the choice of starting cell can be undone.
    cli::Setting<bool> unaided;
    /// --time: how many seconds `solve` may search for.
    cli::Setting<double> time{PuzzleOptions().solve_seconds};
    /// --review: true if `solve` should also report the mistakes in the moves played.
    cli::Setting<bool> review;
    /// --count: how many puzzles `print` should print.
    cli::Setting<int> count{PuzzleOptions().count};
    /// --answers: true if `print` should print the answers instead of the puzzles.
    cli::Setting<bool> answers;
};

/// Returns the flags of the `puzzle` command. Parsing them stores their values in `flags`.
std::vector<cli::Flag> list_play_flags(PuzzleFlags& flags);
/// Returns the flags of the `solve` command. Parsing them stores their values in `flags`.
std::vector<cli::Flag> list_solve_flags(PuzzleFlags& flags);
/// Returns the flags of the `print` command. Parsing them stores their values in `flags`.
std::vector<cli::Flag> list_print_flags(PuzzleFlags& flags);

/// Returns the options that `flags` ask for. Where two settings conflict, a typed flag overrides a
/// config file, which overrides a default. Calls `warn` if a target is dropped for being too high
/// for the board. Throws UsageError if the flags cannot be used together.
PuzzleOptions resolve_options(const PuzzleFlags& flags, const Warn& warn);

}  // namespace arcade::puzzle
