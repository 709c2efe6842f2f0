// Opens the screens that belong to no game: the title screen, the scores and the choice of player.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/curses/screen_stack.hpp"

namespace arcade::curses {

/// Opens the title screen, and asks who is playing if that is not known. Then calls `open_game`,
/// unless it is empty, to open the game that the command line named.
void open_arcade(ScreenStack& screens, const Games& games, const Opener& open_game);

/// Finds out who is playing, and then calls `then`.
/// - Asks for a name if there are named players already and no flag or config file chooses one.
///   Pressing Esc at this question quits the program.
/// - Asks the first player with a name whether any games played without a name were theirs.
/// first person to give a name is also asked whether the earlier games were theirs. Esc closes the
/// dialog without changing the player or calling `then`.
void ask_for_player(ScreenStack& screens, const Action& then);
/// Finds out who is playing, asking if necessary, and then calls `then`.
/// - If no name was given, but people have played here under a name, asks for a name. Esc quits.
/// - If this is the first name ever given, asks whether the earlier games were this player's.
void identify_player(ScreenStack& screens, const Action& then);
/// Opens the Scores screen, which has a tab for each game.
void open_scores(ScreenStack& screens, const Games& games);

}  // namespace arcade::curses
