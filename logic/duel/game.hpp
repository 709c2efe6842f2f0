// The duel: one loop of choose, reveal and score, for every rule set.
#pragma once

#include "logic/duel/opponent.hpp"

namespace arcade::duel {

struct Settings {
    const RuleSet* rules = &rule_sets.front();
    Strategy strategy = Strategy::random;
    bool operator==(const Settings&) const = default;
};

/// For the user.
struct Score {
    long long wins = 0;
    long long losses = 0;
    long long ties = 0;
    long long streak = 0;  ///< Wins in a row, up to now.
    long long best_streak = 0;

    long long rounds() const { return wins + losses + ties; }
    /// Of the duel as a whole.
    Result result() const { return compare(wins > losses, losses > wins); }
    void add(Result result);
};

using Event = std::variant<Refused, Round>;

class Game {
public:
    Game(std::unique_ptr<Rules> rules, std::unique_ptr<Opponent> opponent);

    /// Plays one round with the choice that the text names.
    Event play(std::string_view text);

    const Rules& rules() const { return *rules_; }
    const Score& score() const { return score_; }
    std::optional<std::string> habit() const { return opponent_->habit(); }

private:
    Choice ask_opponent() { return opponent_->choose(rules_->options(Side::finch)); }

    std::unique_ptr<Rules> rules_;
    std::unique_ptr<Opponent> opponent_;
    Choice sealed_;  ///< The opponent's choice for the coming round.
    Score score_;
};

}  // namespace arcade::duel
