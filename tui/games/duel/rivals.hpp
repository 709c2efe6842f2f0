// The five Finches of the ladder, as characters, and how far the player has climbed it.
#pragma once

#include <set>

#include "logic/duel/ladder.hpp"
#include "tui/games/duel/rule_sets.hpp"
#include "tui/storage/scores.hpp"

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

class LadderProgress : public Progress {
public:
    void add(const Record& record) override;
    std::vector<Fact> facts() const override;

    bool has_beaten(const RuleSet& rules, int level) const {
        return beaten_.contains({rules.name, level});
    }

private:
    std::set<std::pair<std::string, int>> beaten_;
};

}  // namespace arcade::duel
