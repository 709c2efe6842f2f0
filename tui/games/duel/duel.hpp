// The way in to this folder: what the arcade needs to know of the game.
#pragma once

#include "tui/games/arcade_game.hpp"

namespace arcade::duel {

std::unique_ptr<ArcadeGame> make_arcade_game();

}  // namespace arcade::duel
