// Plays the duel without screens: in lines of text, or in JSON events under --json.
#pragma once

#include "tui/games/duel/duel_in_play.hpp"
#include "tui/headless/console.hpp"

namespace arcade::duel {

/// Plays one duel on the console, until a side wins the match, the player quits or the input ends.
/// Then prints the totals, even if a signal interrupted the duel.
void play_headless(headless::Console& console, const Settings& settings);

}  // namespace arcade::duel
