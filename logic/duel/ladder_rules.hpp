// The rule for when a player has beaten one of the five rivals on the ladder.
#pragma once

#include "logic/duel/rules.hpp"

namespace arcade::duel {

/// The default number of round wins that ends a duel against a rival (a named computer opponent).
/// The player may choose another number, but winning a shorter duel does not mark the rival as
/// beaten.
constexpr int wins_to_beat_rival = 7;

/// Returns true if a finished duel counts as beating a rival (a named computer opponent). The
/// `winner` must be the user, and the duel must have been "first to 7" or longer, because luck
/// alone could win a shorter one. `wins_needed` is the N in "first to N".
constexpr bool beats_rival(Side winner, int wins_needed) {
    return winner == Side::you && wins_needed >= wins_to_beat_rival;
}

}  // namespace arcade::duel
