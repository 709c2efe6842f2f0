// The list of games.
#pragma once

#include "tui/games/arcade_game.hpp"

namespace arcade {

using Games = std::vector<std::unique_ptr<ArcadeGame>>;

/// In the order of the menu. Each call gives games with fresh settings.
Games list_games();

std::vector<Scoring> scorings(const Games& games);

}  // namespace arcade
