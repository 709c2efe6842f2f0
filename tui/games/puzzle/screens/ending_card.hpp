// Draws the banner that announces the result of a finished puzzle.
#pragma once

#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"

namespace arcade::puzzle {

/// Returns a tile that announces the result of a finished attempt, such as "Exact!", "3 under" or
/// "Lost: 3 over", with the stars if the board is a level. Its colour depends on the outcome. The
/// words are split over two rows if they are wider than `width`.
curses::View verdict_view(const curses::Context& context, const PuzzleAttempt& attempt,
                          int width = curses::unlimited);

}  // namespace arcade::puzzle
