// The rule for when a player has beaten one of the five opponents on the ladder.
#pragma once

#include "logic/duel/rules.hpp"

namespace arcade::duel {

/// A match on the ladder is first to this many wins, unless the player asks for another number.
constexpr int ladder_match = 7;

/// Returns true if a match that was first to `wins_needed` counts as beating its opponent. A
/// shorter match than the usual one does not count, because luck alone could win it.
constexpr bool beats_ladder_opponent(Side winner, int wins_needed) {
    return winner == Side::you && wins_needed >= ladder_match;
}

}  // namespace arcade::duel
