// The list of the games in the arcade. To add a game, add it to list_games().
#pragma once

#include "tui/games/arcade_game.hpp"

namespace arcade {

/// The arcade's games, in the order of the menu.
using Games = std::vector<std::unique_ptr<ArcadeGame>>;

/// Creates every game, in the order of the menu. Each call returns new objects, whose flags have
/// their default values.
Games list_games();

/// Returns each game's rules for reading its history records and adding up its scores, in the order
/// of `games`.
std::vector<ScoringRules> scorings(const Games& games);

}  // namespace arcade
