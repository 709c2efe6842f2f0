// The screen of totals and bests.
#pragma once

#include "tui/curses/app.hpp"

namespace arcade::curses {

void open_scores(App& app);

}  // namespace arcade::curses
