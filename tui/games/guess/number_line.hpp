// Number lines that show what is still possible, and how each try narrowed it.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/drawing/view.hpp"

namespace arcade::guess {

/// A try, and what was left after it.
struct Step {
    Tried tried;
    Range left;
};

/// The ends of what is possible, over the line. A click gives the number under it.
/// Below it is a row for each try, with a line of its own. Early tries share a row if they must.
/// With no `on_click`, only the tries are shown.
curses::View number_lines(Range whole, const std::vector<Step>& steps,
                          const std::function<void(int)>& on_click);

}  // namespace arcade::guess
