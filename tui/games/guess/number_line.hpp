// Number lines that show what is still possible, and how each try narrowed it.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::guess {

/// As wide as it is given, with the ends of what is possible over it. A click gives the number
/// under it. With no `on_click` the game is over, so nothing is counted as possible.
curses::View number_line(const curses::Context& context, Range whole, Range possible,
                         const std::function<void(int)>& on_click);

/// A line for each try, on the same scale. Early tries share a row if they must.
curses::View step_lines(const curses::Context& context, Range whole,
                        const std::vector<Tried>& steps);
/// Halving's tries, under a heading, to stand beside the player's. It is as wide with none.
curses::View halving_column(const curses::Context& context, Range whole,
                            const std::vector<int>& halves);
/// How many rows are kept for the tries, so that nothing jumps as they are added.
int rows_for_steps(const curses::Context& context);

/// In the colour that the beak turns.
curses::Style style_of(Answer answer);

}  // namespace arcade::guess
