// The card beside a finished board: the verdict, a mark for each move, a sentence, and what next.
#pragma once

#include "logic/puzzle/review.hpp"
#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"

namespace arcade::puzzle {

/// "Exact!", "3 under" or "You lost: 3 over", and under it any help or earlier tries.
curses::View verdict_view(const curses::Context& context, const PuzzleAttempt& attempt);

/// Where the game was decided, in a few words.
std::string ending_sentence(const std::optional<Reviewer>& reviewer, const Puzzle& puzzle);

/// With no room for borders it leaves out the sentence.
curses::View ending_card(const curses::Context& context, const PuzzleAttempt& attempt,
                         const Puzzle& puzzle, const std::optional<Reviewer>& reviewer,
                         const curses::View& menu);

}  // namespace arcade::puzzle
