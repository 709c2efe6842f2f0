// The guessing game's last screen: a table of the games, with the best ones marked.
#pragma once

#include "tui/curses/app.hpp"

namespace arcade::curses {

void open_guess_results(App& app, const guess::Game& game, const Action& play_again);

}  // namespace arcade::curses
