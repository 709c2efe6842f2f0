// The five Finches of the ladder, as characters.
#pragma once

#include "logic/duel/ladder.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/duel/rule_sets.hpp"

namespace arcade::duel {

struct Rival {
    std::string name;
    std::string manner;
    std::string greeting;
    std::string gloat;  ///< When it wins a round.
    std::string sulk;   ///< When it loses one.
    curses::Plumage plumage;
};

/// From 1.
const Rival& rival(int level);
/// The usual Finch's, if there is no level.
curses::Plumage plumage_for(std::optional<int> level);
/// For a name, in that bird's own colour.
curses::Style name_style(std::optional<int> level);
/// For a player who has lost to it.
std::string clue(int level, const RuleSet& rules);
/// The habit, in plain words. The learning Finch has no routine.
std::string explain_habit(int level, const std::optional<Pattern>& pattern, const RuleSet& rules);

}  // namespace arcade::duel
