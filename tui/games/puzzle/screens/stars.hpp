// Stars, as text and as a picture.
#pragma once

#include "tui/curses/widgets/context.hpp"

namespace arcade::puzzle {

/// A star for each that is won, and a dot for each that is not.
curses::Spans stars_text(int stars);
/// The same in pixels, where the terminal can draw them.
curses::View stars_picture(const curses::Context& context, int stars);
/// What each number of stars is for.
curses::Spans star_rule();

}  // namespace arcade::puzzle
