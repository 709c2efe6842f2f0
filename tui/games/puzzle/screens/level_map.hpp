// The level map, which is the screen for choosing a level, and the drawing of a level's stars.
#pragma once

#include "tui/curses/widgets/context.hpp"
#include "tui/games/puzzle/screens/screens.hpp"

namespace arcade::puzzle {

/// Opens a screen that shows every level with the stars that the player has earned on it. When the
/// player chooses a level, the screen closes and calls `start` with that level and `settings`. The
/// settings are for any random boards that the player asks for afterwards.
void open_level_map(curses::ScreenStack& screens, const Settings& settings,
                    const StartPuzzle& start);

/// Returns a level's score as text, with a star for each one earned and a dot for each one missing.
/// For example, 2 gives "★★·".
curses::Spans stars_text(int stars);

/// Returns a picture of a level's three stars, of which the first `stars` are lit. It is pixel art
/// if the terminal can draw that, and text otherwise.
curses::View stars_picture(const curses::Context& context, int stars);

/// Returns a line of text that says which result earns three stars, two stars and one star.
curses::Spans stars_legend();

}  // namespace arcade::puzzle
