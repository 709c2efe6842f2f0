// What `stats` and `stats --players` share.
#pragma once

#include "tui/arcade/games.hpp"
#include "tui/headless/console.hpp"

namespace arcade {

/// One game's totals and bests.
headless::Json stats_fields(const GameScores& game);
void warn_of_unreadable(headless::Console& console, long long lines);

void show_players(headless::Console& console, const Games& games);

}  // namespace arcade
