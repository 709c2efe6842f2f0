// Lays puzzles and their answers out as plain text, to be printed and solved on paper.
#pragma once

#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {

/// Lines of text, without their newline characters.
using Lines = std::vector<std::string>;

/// A shell command as a list of unquoted words, such as {"finch-arcade", "puzzle", "--level", "3"}.
using CommandWords = std::vector<std::string>;

/// One puzzle on a printed worksheet.
struct PrintedPuzzle {
    int number;            ///< The puzzle's number on the worksheet, counted from 1.
    std::string label;     ///< The title printed after the puzzle's number. It may be empty.
    Position position;     ///< The position that the pupil starts from.
    CommandWords command;  ///< The shell command that opens this same puzzle in the program.
};

/// Returns the top of a worksheet: the title, a space for the pupil's name, and the rules.
Lines rules_on_paper();

/// Returns the lines of one puzzle on a pupil's worksheet: a heading, the target, the grid and the
/// operations. A puzzle with at most 36 moves left also gets blanks in which to write each move.
Lines question_on_paper(const PrintedPuzzle& sheet);

/// Returns a note that tells the teacher to run `command` to print the worksheet's answers.
Lines how_to_print_answers(const CommandWords& command);

/// Returns the opening lines of a worksheet's answer sheet. They give the title, and tell the
/// teacher how to check a pupil's solution that differs from the printed one.
Lines answers_introduction();

/// Returns the answer to one puzzle: the grid, the arithmetic of each move in `solution`, and a
/// shell command that plays those moves.
Lines answer_on_paper(const PrintedPuzzle& sheet, const Solution& solution);

/// Returns `word` quoted so that a shell reads it as one argument. A word that needs no quotes is
/// returned unchanged.
std::string shell_quoted(const std::string& word);

/// Arranges blocks of text on printed pages. A block that does not fit on the rest of the current
/// page starts a new page, so that it is not split.
class Paginator {
public:
    /// Places `block` on the current page, or on a new one if it does not fit, and returns the text
    /// to print. Except for the first block, the text starts with blank lines or a form feed. It
    /// does not end with a newline.
    std::string add(const Lines& block);

private:
    std::size_t lines_used_ = 0;  ///< The number of lines already filled on the current page.
};

}  // namespace arcade::puzzle
