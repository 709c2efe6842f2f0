// Puzzles as plain text, to be solved on paper.
#pragma once

#include "logic/puzzle/solver/solver.hpp"

namespace arcade::puzzle {

using Lines = std::vector<std::string>;
using Words = std::vector<std::string>;

struct Sheet {
    int number;
    std::string label;
    Position position;
    Words command;  ///< The words that play it.
};

Lines rules_on_paper();
Lines question_on_paper(const Sheet& sheet);
Lines way_to_answers(const Words& command);

Lines note_on_answers();
Lines answer_on_paper(const Sheet& sheet, const Solution& solution);

/// The word as a shell would have to be given it.
std::string shell_word(const std::string& word);

/// Puts blocks of lines one after another, and starts a new page rather than split one.
class Pages {
public:
    /// The text to print next, less its last newline.
    std::string add(const Lines& block);

private:
    std::size_t lines_used_ = 0;
};

}  // namespace arcade::puzzle
