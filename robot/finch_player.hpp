// Makes the Finch the computer player in a duel.
#pragma once

#include "logic/duel/opponent.hpp"
#include "robot/finch.hpp"

namespace arcade::robot {

/// A duel opponent that leaves its decisions to another opponent, the strategy, and has the Finch
/// act out the result of each round.
class FinchPlayer : public duel::Opponent {
public:
    /// Makes a duel opponent that asks `strategy` what to play. After each round, the robot `finch`
    /// shows what this opponent chose, and acts out the result. `finch` must outlive this object.
    FinchPlayer(std::unique_ptr<duel::Opponent> strategy, Finch& finch)
        : strategy_(std::move(strategy)), finch_(finch) {}

    /// Returns the strategy's choice among `options`.
    duel::Choice choose(const duel::Choices& options) override {
        return strategy_->choose(options);
    }
    /// Makes the Finch show its choice in `round`, and act out the result. Then passes the round to
    /// the wrapped strategy, which may learn from it.
    void reveal(const duel::Round& round) override;
    /// Returns the habit that the strategy has noticed in the user's play, or nullopt if none.
    std::optional<duel::Habit> habit() const override { return strategy_->habit(); }
    /// Returns how well the strategy has predicted the user, or nullopt if it does not predict.
    std::optional<duel::PredictionStats> prediction_stats() const override {
        return strategy_->prediction_stats();
    }

private:
    std::unique_ptr<duel::Opponent> strategy_;  ///< The opponent that makes the choices.
    Finch& finch_;                              ///< The Finch that acts out the results.
    /// The result of the latest round, from the user's point of view.
    duel::Result last_result_ = duel::Result::tie;
    /// How many rounds in a row, up to the latest, have had the same result.
    long long streak_length_ = 0;
};

}  // namespace arcade::robot
