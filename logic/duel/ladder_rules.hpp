// The rule for when a player has beaten one of the five opponents on the ladder.
#pragma once

#include "logic/duel/rules.hpp"

namespace arcade::duel {

/// The number of rounds that a side must win to win a match on the ladder (the series of five ever
/// harder opponents), unless the player asks for another number.
constexpr int wins_to_beat_rival = 7;

/// Returns true if a duel counts as beating an opponent on the ladder (a series of five ever harder
/// opponents). `winner` must be the user, and `wins_needed`, the number of round wins that ends the
/// duel, must be at least 7, because luck alone could win a shorter duel.
constexpr bool beats_rival(Side winner, int wins_needed) {
    return winner == Side::you && wins_needed >= wins_to_beat_rival;
}

}  // namespace arcade::duel
