// The screen of totals and bests.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/curses/app.hpp"

namespace arcade::curses {

void open_scores(App& app, const Games& games);

}  // namespace arcade::curses
