// The card beside a finished board: the verdict, a mark for each move, and what next.
#pragma once

#include "logic/puzzle/review.hpp"
#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"

namespace arcade::puzzle {

/// "Exact!", "3 under" or "Lost: 3 over", on paper of that colour.
curses::View verdict_view(const curses::Context& context, const PuzzleAttempt& attempt);

/// Where the game was decided. It names no better pick, as the player may want another go.
std::string ending_sentence(const std::optional<Reviewer>& reviewer, const Puzzle& puzzle);

curses::View ending_card(const curses::Context& context, const PuzzleAttempt& attempt,
                         const std::optional<Reviewer>& reviewer, const curses::View& menu);

}  // namespace arcade::puzzle
