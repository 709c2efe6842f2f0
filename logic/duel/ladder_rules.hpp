// The rule for when a player has beaten one of the five opponents on the ladder.
#pragma once

#include "logic/duel/rules.hpp"

namespace arcade::duel {

/// The number of rounds that a side must win to win a match on the ladder (the series of five ever
/// harder opponents), unless the player asks for another number.
constexpr int ladder_match = 7;

/// Returns true if the user won the match, and `wins_needed` (the round wins that ended it) is at
/// least the usual number. A shorter match does not count as beating a ladder opponent, because
/// luck alone could win it.
constexpr bool beats_ladder_opponent(Side winner, int wins_needed) {
    return winner == Side::you && wins_needed >= ladder_match;
}

}  // namespace arcade::duel
