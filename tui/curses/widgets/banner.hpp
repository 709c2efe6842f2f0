// Words in big letters, for the title and the endings.
#pragma once

#include "tui/curses/terminal/canvas.hpp"

namespace arcade::curses {

constexpr int banner_height = 3;

/// Centred, from row `y` down. The text is capitals, and a letter with no big form leaves a gap.
void draw_banner(const Canvas& canvas, int y, const Span& words);

}  // namespace arcade::curses
