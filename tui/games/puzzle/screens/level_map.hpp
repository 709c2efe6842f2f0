// The map of the levels, and the stars that it shows for each level.
#pragma once

#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/screens/screens.hpp"

namespace arcade::puzzle {

void open_level_map(curses::ScreenStack& screens, const Settings& settings, const Start& start);

/// A star for each that is won, and a dot for each that is not.
curses::Spans stars_text(int stars);
/// The same in pixels, where the terminal can draw them.
curses::View stars_picture(const curses::Context& context, int stars);
/// What each number of stars is for.
curses::Spans star_rule();

}  // namespace arcade::puzzle
