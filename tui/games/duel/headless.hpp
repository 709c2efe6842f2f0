// The duel in lines of text.
#pragma once

#include "tui/games/duel/duel_in_play.hpp"
#include "tui/headless/console.hpp"

namespace arcade::duel {

void play_headless(headless::Console& console, const Settings& settings);

}  // namespace arcade::duel
