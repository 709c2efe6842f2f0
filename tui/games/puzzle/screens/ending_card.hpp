// Draws the banner that announces the result of a finished puzzle.
#pragma once

#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/store/puzzle_attempt.hpp"

namespace arcade::puzzle {

/// Returns a coloured banner that announces the result of a finished attempt, such as "Exact!", "3
/// under" or "Lost: 3 over", with any stars earned on a level. Its parts are stacked if they would
/// be wider than `width` side by side.
curses::View verdict_view(const curses::Context& context, const PuzzleAttempt& attempt,
                          int width = curses::unlimited);

}  // namespace arcade::puzzle
