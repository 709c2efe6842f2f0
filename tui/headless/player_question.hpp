// Asks who is playing, in lines of text.
#pragma once

#include "tui/headless/console.hpp"

namespace arcade::headless {

/// Lists the existing players, asks for a name, and makes that the current player. The first player
/// to give a name is asked whether the earlier games with no name were theirs. Keeps the current
/// player if the user quits or the input ends.
void ask_for_player(Console& console);

/// Asks who is playing, but only if no name was given and players have already played under a name
/// on this computer account. If a flag gave the account's first name, asks only whether the earlier
/// games with no name were that player's.
void ask_for_player_if_unknown(Console& console);

}  // namespace arcade::headless
