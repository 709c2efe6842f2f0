// The guessing game's last screen: a table of the games, with the best ones marked.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/app.hpp"

namespace arcade::guess {
using namespace curses;

void open_guess_results(App& app, const Game& game, const Action& play_again);

}  // namespace arcade::guess
