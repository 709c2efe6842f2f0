// Number lines that show what is still possible, and how each try narrowed it.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/terminal/canvas.hpp"

namespace arcade::guess {
using namespace curses;

/// A try, and what was left after it.
struct Step {
    Tried tried;
    Range left;
};

/// Two rows: the ends of what is possible, over the line. A click gives the number under it.
void draw_number_line(const Canvas& canvas, Range whole, Range possible,
                      const std::function<void(int)>& on_click);

/// A row for each try, with its own line under the main one. Early tries share a row if they must.
void draw_steps(const Canvas& canvas, Range whole, const std::vector<Step>& steps);

}  // namespace arcade::guess
