// The guessing game on screen.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/app.hpp"

namespace arcade::guess {
using namespace curses;

void open_guess(App& app, const Settings& settings);
/// Asks which rules first.
void choose_guess(App& app, const Settings& settings);

}  // namespace arcade::guess
