// Builds the sentences that only the headless puzzle prints. Operations are written as words,
// because screen readers skip punctuation.
#pragma once

#include "tui/games/puzzle/store/puzzle_attempt.hpp"
#include "tui/storage/files.hpp"

namespace arcade::puzzle {

/// Returns the arithmetic operation of each remaining move, such as "Now: add. Next: subtract,
/// divide. Then: add." Requires an unfinished game.
///
/// "Now" is the current move. "Next" lists as many further moves as the board has rows, and "Then"
/// lists the rest.
std::string operations_in_words(const Position& position);

/// Returns a sentence that says what picking cell `b` does to the previously picked cell, such as
/// "7 plus 5 is 12, so a1 becomes 2 and the sum is 50." Requires that a starting cell has been
/// picked, and that `b` is a legal move.
std::string move_in_words(const Position& position, Cell b);

/// Explains a solution in words, with one line of text for each cell in `picks`. The cells are
/// played in order from `position`, and must all be legal.
///
/// Each move gets a numbered line that shows its arithmetic. A starting cell gets a line such as
/// "Start at a1. The sum is 55."
std::string solution_in_words(Position position, const Picks& picks);

/// Returns the digit in each of `cells`, such as "a1 is 3, b1 is 7." If one of them is the cell
/// that the player picked last, adds a sentence such as "You are on a1."
std::string cells_in_words(const Position& position, const std::vector<Cell>& cells);

/// Returns the text of the `help` command: the rules, and then the commands. If `unaided` is true
/// (no help allowed), a notice replaces the entries for hint, undo, redo, restart and review.
std::string help_text(bool unaided);

/// Returns the sentences that suggest a command after this finished attempt, such as " Type restart
/// to try again." Each starts with a space. Returns "" if there is nothing to suggest.
std::string what_to_type_next(const PuzzleAttempt& attempt);

/// Returns where a file is, such as "week1.puzzle in the current folder". An absolute path is
/// returned as it is.
std::string file_location(const Path& path);

/// Returns the text of the `saves` command. `names` are the games in the saves folder, and `files`
/// are the files that the `save` command has written since the game was started.
std::string saves_text(const std::vector<std::string>& names, const std::vector<Path>& files);

}  // namespace arcade::puzzle
