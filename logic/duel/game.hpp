// The duel: one loop of choose, reveal and score, for every rule set.
#pragma once

#include <algorithm>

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
    /// With no `first_to`, it never ends.
    Game(std::unique_ptr<Rules> rules, std::unique_ptr<Opponent> opponent,
         std::optional<int> first_to = {});

    /// Plays one round. Nothing, if the choice is not among the user's options, or the duel is won.
    std::optional<Round> play(const Choice& you);

    const Rules& rules() const { return *rules_; }
    const Score& score() const { return score_; }
    std::optional<Habit> habit() const { return opponent_->habit(); }
    std::optional<Foresight> foresight() const { return opponent_->foresight(); }

    std::optional<Side> winner() const;
    /// Whether the coming round could end it.
    bool is_match_point() const { return first_to_ == std::max(score_.wins, score_.losses) + 1; }

private:
    Choice ask_opponent() { return opponent_->choose(rules_->options(Side::finch)); }

    std::unique_ptr<Rules> rules_;
    std::unique_ptr<Opponent> opponent_;
    Choice opponents_choice_;  ///< For the coming round.
    std::optional<int> first_to_;
    Score score_;
};

}  // namespace arcade::duel
