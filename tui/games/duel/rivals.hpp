// The five Finches of the ladder, as characters.
#pragma once

#include "logic/duel/ladder.hpp"
#include "tui/games/duel/rule_sets.hpp"

namespace arcade::duel {

struct Rival {
    std::string name;
    std::string manner;
    std::string greeting;
    std::string gloat;  ///< When it wins a round.
    std::string sulk;   ///< When it loses one.
    std::string clue;   ///< For a player who has lost to it.
};

/// From 1.
const Rival& rival(int level);
/// The habit, in plain words. The learning Finch has no routine.
std::string explain_habit(int level, const std::optional<Routine>& routine, const RuleSet& rules);

}  // namespace arcade::duel
