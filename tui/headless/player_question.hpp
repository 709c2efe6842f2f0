// Asks who is playing, in lines of text.
#pragma once

#include "tui/headless/console.hpp"

namespace arcade::headless {

/// Lists the existing players, asks for a name, and makes that the current player. If this is the
/// first name ever given, offers to give that player the games that were played with no name. Keeps
/// the current player if the user quits or the input ends.
void ask_for_player(Console& console);

/// Asks "Who is playing?" if no flag or config file says, and this computer account has named
/// players. If instead a name was given and the account has no named players yet, offers to give
/// that player any games that were played with no name.
void identify_player(Console& console);

}  // namespace arcade::headless
