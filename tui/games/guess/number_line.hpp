// Number lines that show what is still possible, and how each try narrowed it.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/widgets/context.hpp"

namespace arcade::guess {

/// As wide as it is given, with the ends of what is possible over it. A click gives the number
/// under it.
curses::View number_line(const curses::Context& context, Range whole, Range possible,
                         const std::function<void(int)>& on_click);

/// A line for each try. Early tries share a row if they must.
curses::View step_lines(Range whole, const std::vector<Tried>& steps);

}  // namespace arcade::guess
