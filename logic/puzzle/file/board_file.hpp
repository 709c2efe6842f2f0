// The text of a board file, which serves for saves and home-made puzzles. See docs/board-file.md.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "logic/puzzle/save.hpp"

namespace arcade::puzzle {

constexpr std::size_t max_file_bytes = 1 << 20;

/// Why a file is refused. The text is safe to print, and lacks only the file's name.
struct BadFile : std::runtime_error {
    /// `line` is from 1, or 0 when no one line is at fault.
    BadFile(int line, const std::string& cause)
        : std::runtime_error(line == 0 ? cause : "line " + std::to_string(line) + ": " + cause) {}
};

/// What a file says, with nothing filled in.
struct BoardFile {
    Grid grid;
    std::string title;
    std::optional<int> target;
    std::optional<int> moves;
    std::vector<Operation> operations;  ///< As listed, so perhaps fewer or more than the moves.
    Line played;                        ///< Legal, given enough moves if `moves` is missing.
    int played_line = 0;                ///< Where `played` stands, for a later complaint.
    Line plan;                          ///< Not checked against the rules.
    bool helped = false;
    std::string attempt;
    int given = 0;
    int gap_line = 0;  ///< A line that parts the rows, as if they were two boards. 0 for none.
};

/// Throws BadFile.
BoardFile read_board_file(std::string_view bytes);

std::string write_board_file(const Save& save);

}  // namespace arcade::puzzle
