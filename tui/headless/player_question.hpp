// Asks who is playing, in lines of text.
#pragma once

#include "tui/headless/console.hpp"

namespace arcade::headless {

/// Lists the existing players, asks for a name, and makes that the current player. If this is the
/// first name ever given, offers to give that player the games that were played with no name. Keeps
/// the current player if the user quits or the input ends.
void ask_for_player(Console& console);

/// Finds out who is playing, asking in lines of text if necessary.
/// - If no name was given, but people have played here under a name, asks for a name.
/// - If this is the first name ever given, asks whether the earlier games were this player's.
void identify_player(Console& console);

}  // namespace arcade::headless
