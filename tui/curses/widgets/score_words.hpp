// The lines that each game's part of the Scores screen begins and ends with.
#pragma once

#include "tui/curses/widgets/context.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade::curses {

/// The game's name, and its totals.
View totals_view(const Context& context, const GameScores& game);
/// Nothing, if no best has been set.
View bests_view(const GameScores& game);

}  // namespace arcade::curses
