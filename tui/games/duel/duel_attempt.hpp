// One duel as the history keeps it, and how far the player has climbed the ladder.
#pragma once

#include <set>

#include "logic/duel/game.hpp"
#include "tui/games/duel/rule_sets.hpp"
#include "tui/storage/ledger/scores.hpp"

namespace arcade::duel {

struct DuelAttempt : Attempt {
    static constexpr std::string_view game_name = "duel";
    DuelAttempt(const Settings& duel_settings, std::optional<std::uint64_t> duel_seed);

    std::unique_ptr<Attempt> clone() const override { return std::make_unique<DuelAttempt>(*this); }
    std::string_view game() const override { return game_name; }
    Standing standing() const override;
    std::string result_in_words() const override;
    /// "rps, level 2, first to 3, seed 7".
    std::string label() const override;
    void write(nlohmann::ordered_json& line) const override;

    Settings settings;
    std::optional<std::uint64_t> seed;  ///< Release 1.0 did not keep it.
    Score score;
    std::optional<Side> winner;  ///< Nothing, if nobody reached a finish line.
    bool is_stopped = false;     ///< By the player. That is the end of a duel with no finish line.
};

class LadderProgress {
public:
    explicit LadderProgress(const Ledger& ledger, const Period& period = {});

    bool has_beaten(const RuleSet& rules, int level) const {
        return beaten_.contains({&rules, level});
    }
    int times_lost(const RuleSet& rules, int level) const {
        return losses_.contains({&rules, level}) ? losses_.at({&rules, level}) : 0;
    }
    int count_beaten(const RuleSet& rules) const;

private:
    std::set<std::pair<const RuleSet*, int>> beaten_;
    std::map<std::pair<const RuleSet*, int>, int> losses_;
};

Scoring scoring();

}  // namespace arcade::duel
