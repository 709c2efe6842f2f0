// The list of the games in the arcade. To add a game, add it to list_games().
#pragma once

#include "tui/games/arcade_game.hpp"

namespace arcade {

/// The arcade's games, in the order of the menu.
using Games = std::vector<std::unique_ptr<ArcadeGame>>;

/// Creates one object for each of the three games, in the order of the title screen's menu. Each
/// call returns new objects, whose command-line options still have their default values.
Games list_games();

/// Returns each game's rules for reading its history records and adding up its scores, in the order
/// of `games`.
std::vector<ScoringRules> scorings(const Games& games);

}  // namespace arcade
