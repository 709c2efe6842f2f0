// The duel's last screen: who won, the totals, and any habit that the Finch noticed.
#pragma once

#include "tui/curses/app.hpp"

namespace arcade::curses {

void open_duel_results(App& app, const duel::Game& game, const Action& play_again);

}  // namespace arcade::curses
