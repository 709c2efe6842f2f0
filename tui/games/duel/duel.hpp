// The entry point to the duel. The rest of the program knows the game only through the ArcadeGame
// interface.
#pragma once

#include "tui/games/arcade_game.hpp"

namespace arcade::duel {

/// Creates the object that adds the duel to the arcade: its commands, screens and scoring.
std::unique_ptr<ArcadeGame> make_arcade_game();

}  // namespace arcade::duel
