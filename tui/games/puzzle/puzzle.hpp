// The entry point to the puzzle. The rest of the program knows the game only through the ArcadeGame
// interface.
#pragma once

#include "tui/games/arcade_game.hpp"

namespace arcade::puzzle {

/// Creates the object that adds the puzzle to the arcade: its commands, screens and scoring.
std::unique_ptr<ArcadeGame> make_arcade_game();

}  // namespace arcade::puzzle
