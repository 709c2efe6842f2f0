// One duel as the history keeps it, and how far the player has climbed the ladder.
#pragma once

#include <set>

#include "logic/duel/game.hpp"
#include "tui/games/duel/rule_sets.hpp"
#include "tui/storage/scores.hpp"

namespace arcade::duel {

struct DuelAttempt {
    Settings settings;
    std::optional<std::uint64_t> seed;  ///< Not kept before version 1.1.
    Score score;
    std::optional<Side> winner;  ///< Nothing, if nobody reached a finish line.

    /// In the terms that all the games share.
    Attempt summary() const;
};

Record to_record(const DuelAttempt& duel);
DuelAttempt duel_in(const Record& record);

class LadderProgress : public Progress {
public:
    void add(const Record& record) override;
    std::vector<Fact> facts(Date today) const override;

    bool has_beaten(const RuleSet& rules, int level) const {
        return beaten_.contains({&rules, level});
    }
    int times_lost(const RuleSet& rules, int level) const {
        return losses_.contains({&rules, level}) ? losses_.at({&rules, level}) : 0;
    }
    int count_beaten(const RuleSet& rules) const;
    const std::optional<DuelAttempt>& latest() const { return latest_; }

private:
    std::set<std::pair<const RuleSet*, int>> beaten_;
    std::map<std::pair<const RuleSet*, int>, int> losses_;
    std::optional<DuelAttempt> latest_;
};

Scoring scoring();

}  // namespace arcade::duel
