// Draws the ending card: the panel beside a finished board, which shows the result, a rating of
// each move, and a menu of what to do next.
#pragma once

#include "logic/puzzle/review.hpp"
#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"

namespace arcade::puzzle {

/// Returns a tile that announces the result of a finished attempt, such as "Exact!", "3 under" or
/// "Lost: 3 over". The tile's colour depends on the outcome.
curses::View verdict_view(const curses::Context& context, const PuzzleAttempt& attempt);

/// Returns a sentence that says which move of a finished game was the first mistake, if any was.
/// It does not reveal the better move, because the player may want to try again. Returns
/// "Looking back..." while the reviewer is still working, and an empty string if it is nullopt.
std::string ending_sentence(const std::optional<Reviewer>& reviewer, const Puzzle& puzzle);

/// Returns the panel to show beside a finished board. It holds the result, the stars if the board
/// is a level, and `menu`. If there is a reviewer and enough room, it also rates each move.
curses::View ending_card(const curses::Context& context, const PuzzleAttempt& attempt,
                         const std::optional<Reviewer>& reviewer, const curses::View& menu);

}  // namespace arcade::puzzle
