// The guessing game on screen.
#pragma once

#include "tui/curses/app.hpp"

namespace arcade::curses {

void open_guess(App& app, const guess::Settings& settings);
/// Asks which rules first.
void choose_guess(App& app, const guess::Settings& settings);

}  // namespace arcade::curses
