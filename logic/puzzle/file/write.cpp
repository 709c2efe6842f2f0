// Writes a puzzle, and any moves played on it, as the text of a board file.
#include <sstream>

#include "logic/puzzle/file/board_file.hpp"
#include "logic/puzzle/file/syntax.hpp"
#include "logic/puzzle/file/title.hpp"

namespace arcade::puzzle {
namespace {

/// Writes the puzzle's grid, with one row on each line and a space between digits.
void write_digits(std::ostream& out, const Puzzle& puzzle) {
    const auto [rows, columns] = puzzle.grid.size;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int digit = puzzle.grid[{row, column}];
            const bool ends_row = column + 1 == columns;
            out << digit << (ends_row ? '\n' : ' ');
        }
    }
}

}  // namespace

std::string write_board_file(const Save& save) {
    const Puzzle& puzzle = save.puzzle;
    const std::string title = file::title_as_value(puzzle.title);
    std::ostringstream out;
    out << "format: " << file::format_name << ' ' << file::format_version << '\n';
    if (!title.empty()) out << "title: " << title << '\n';
    if (save.unaided) out << "unaided: yes\n";
    out << "target: " << puzzle.target << '\n';
    out << "moves: " << puzzle.operations.size() << '\n';
    out << "operations:";
    for (const Operation operation : puzzle.operations) out << ' ' << symbol(operation);
    out << "\ngrid:\n";
    write_digits(out, puzzle);
    if (!save.played.empty()) out << "played: " << name(save.played) << '\n';
    if (!save.best_continuation.empty()) out << "plan: " << name(save.best_continuation) << '\n';
    if (save.helped) out << "helped: yes\n";
    if (!save.attempt_id.empty()) out << "attempt: " << save.attempt_id << '\n';
    // A file that names no attempt, and has only the board's own moves, is just that board.
    const bool is_only_the_board =
        save.attempt_id.empty() && save.given_pick_count == std::ssize(save.played);
    if (save.given_pick_count > 0 && !is_only_the_board)
        out << "given: " << save.given_pick_count << '\n';
    return out.str();
}

}  // namespace arcade::puzzle
