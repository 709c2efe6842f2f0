// The duel's last screen: who won, the totals, and any habit that the Finch noticed.
#pragma once

#include "logic/duel/game.hpp"
#include "tui/curses/app.hpp"

namespace arcade::duel {
using namespace curses;

void open_duel_results(App& app, const Game& game, const Action& play_again);

}  // namespace arcade::duel
