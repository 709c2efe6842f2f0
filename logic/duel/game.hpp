// The duel: one loop of choose, reveal and score, for every rule set.
#pragma once

#include "logic/duel/opponent.hpp"

namespace arcade::duel {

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

class Game {
public:
    Game(std::unique_ptr<Rules> rules, std::unique_ptr<Opponent> opponent);

    /// Plays one round. Nothing, if the choice is not among the user's options.
    std::optional<Round> play(const Choice& you);

    const Rules& rules() const { return *rules_; }
    const Score& score() const { return score_; }
    std::optional<Habit> habit() const { return opponent_->habit(); }

private:
    Choice ask_opponent() { return opponent_->choose(rules_->options(Side::finch)); }

    std::unique_ptr<Rules> rules_;
    std::unique_ptr<Opponent> opponent_;
    Choice opponents_choice_;  ///< For the coming round.
    Score score_;
};

}  // namespace arcade::duel
