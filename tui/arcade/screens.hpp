// Opens the arcade's own screens.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/curses/screen_stack.hpp"

namespace arcade::curses {

/// Opens the title, and on top of it any game that the command line names. If it is not known who
/// is playing, that is asked first.
void open_arcade(ScreenStack& screens, const Games& games, const Opener& open_game);

/// `then` runs once there is an answer.
void ask_for_player(ScreenStack& screens, const Action& then);
/// Asks only what needs asking at the start.
void find_out_player(ScreenStack& screens, const Action& then);
void open_scores(ScreenStack& screens, const Games& games);

}  // namespace arcade::curses
