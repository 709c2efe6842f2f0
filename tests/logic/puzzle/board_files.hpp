// A sample board, and helpers that the tests of the board file reader share.
#pragma once

#include <fstream>
#include <sstream>

#include "logic/puzzle/file/board_file.hpp"
#include "tests/support/catch.hpp"

namespace arcade::puzzle {

inline const Grid corner_grid{{3, 4}, {3, 7, 0, 9, 5, 1, 8, 2, 6, 4, 4, 0}};
inline const Puzzle corner{corner_grid, 62, {all_operations.begin(), all_operations.end()}, ""};
inline const std::string corner_keys = "target: 62\nmoves: 4\noperations: + - * /\n";
inline const std::string corner_rows = "3 7 0 9\n5 1 8 2\n6 4 4 0\n";

/// Returns the bytes of a file in tests/data.
inline std::string sample(const std::string& path) {
    const std::ifstream file(TEST_DATA "/" + path, std::ios::binary);
    REQUIRE(file);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

/// Parses a board file, which must not leave out any setting.
inline Save read_save(std::string_view bytes) {
    const BoardFile file = read_board_file(bytes);
    REQUIRE(file.moves == static_cast<int>(file.operations.size()));
    const Puzzle puzzle{file.grid, file.target.value_or(-1), file.operations, file.title};
    return {puzzle,      file.played,     file.best_continuation,
            file.helped, file.attempt_id, file.given_pick_count,
            file.unaided};
}

/// Returns true if the file holds the puzzle `corner`, with any title.
inline bool is_corner(std::string_view bytes) {
    Puzzle puzzle = read_save(bytes).puzzle;
    puzzle.title.clear();
    return puzzle == corner;
}

/// Returns a board file that has the text `top` above the rows of `corner`.
inline std::string above_rows(const std::string& top) {
    return top + '\n' + corner_rows;
}

/// Returns the title of a board file that starts with `top`.
inline std::string title_of(const std::string& top) {
    return read_board_file(above_rows(top)).title;
}

/// Returns the error message for a board file, or "accepted" if the file is valid.
inline std::string refusal(std::string_view bytes) {
    try {
        read_board_file(bytes);
    } catch (const BadFile& error) {
        return error.what();
    }
    return "accepted";
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t count = 0; count < times; ++count) all += text;
    return all;
}

}  // namespace arcade::puzzle
