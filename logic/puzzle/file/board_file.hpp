// Reads and writes board files, the text format for both saved games and home-made puzzles. See
// docs/reference/board-file.md.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "logic/puzzle/save.hpp"

namespace arcade::puzzle {

/// The size of the largest board file that is accepted: 1 MB.
constexpr std::size_t max_file_bytes = 1 << 20;

/// The exception that is thrown when a board file is invalid. Its message has no control characters
/// that could upset a terminal. The message does not include the file's name.
struct BadFile : std::runtime_error {
    /// Reports a problem with the file as a whole, for which no single line is at fault.
    explicit BadFile(const std::string& cause) : std::runtime_error(cause) {}

    /// Reports a problem on one line of the file. Lines are counted from 1. A `line_number` of 0
    /// leaves the line out of the message.
    BadFile(int line_number, const std::string& cause)
        : BadFile(line_number == 0 ? cause : "line " + std::to_string(line_number) + ": " + cause) {
    }
};

/// The parsed contents of a board file, before any missing values are filled in by set_up().
struct BoardFile {
    /// The version on the file's `format` line, or nullopt if the file has no such line.
    std::optional<int> version;
    /// The starting digits.
    Grid grid;
    /// The puzzle's title, or an empty string if the file gives none.
    std::string title;
    /// The sum to aim for, or nullopt if the file does not give one.
    std::optional<int> target;
    /// How many moves the whole game lasts, or nullopt if the file does not say. Choosing the
    /// starting cell does not count as a move.
    std::optional<int> moves;
    /// The arithmetic operation (+ - * /) that the file lists for each move, in order. The list may
    /// be empty, or differ in length from the game. set_up() repeats or cuts it to fit.
    std::vector<Operation> operations;
    /// The cells that the file says have already been picked, in order. The parser has checked that
    /// each is a legal pick, but there may be more of them than the game has moves for.
    Picks played;
    /// The number of the file's line that holds the `played` key, for use in error messages. It is
    /// 0 if there is no such line.
    int played_line_number = 0;
    /// The remaining picks of the best solution that was known when the game was saved, such as one
    /// from a hint. They have not been checked against the rules.
    Picks best_continuation;
    /// True if the file says that the player has had help, such as a hint.
    bool helped = false;
    /// The id that links this saved game to an attempt in the player's history. It is empty if the
    /// file gives none.
    std::string attempt_id;
    /// How many of the first picks in `played` are part of the puzzle, as when a teacher sets a
    /// half-played board. The player cannot undo them.
    int given_pick_count = 0;
    /// True if the file says that the board must be played without hints, undo, redo or restart, as
    /// in a contest. The choice of starting cell can still be undone until the first move.
    bool unaided = false;
    /// The line number of the first gap between two rows of the grid, such as a blank line. A gap
    /// suggests that the file holds two boards. The number is 0 if there is no gap. It is also 0 if
    /// every row is separated from the next, as in a double-spaced file.
    int gap_line_number = 0;
};

/// Parses the raw bytes of a board file, and returns its contents. Throws BadFile if the file is
/// invalid.
BoardFile read_board_file(std::string_view bytes);

/// Returns the text of a board file that stores `save`.
std::string write_board_file(const Save& save);

}  // namespace arcade::puzzle
