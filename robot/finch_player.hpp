// The Finch as the duel's computer player: it chooses by a strategy, and acts out each result.
#pragma once

#include "logic/duel/opponent.hpp"
#include "robot/finch.hpp"

namespace arcade::robot {

class FinchPlayer : public duel::Opponent {
public:
    FinchPlayer(std::unique_ptr<duel::Opponent> strategy, Finch& finch)
        : strategy_(std::move(strategy)), finch_(finch) {}

    duel::Choice choose(const duel::Choices& options) override {
        return strategy_->choose(options);
    }
    void reveal(const duel::Round& round) override;
    std::optional<duel::Habit> habit() const override { return strategy_->habit(); }
    std::optional<duel::PredictionStats> prediction_stats() const override {
        return strategy_->prediction_stats();
    }

private:
    std::unique_ptr<duel::Opponent> strategy_;
    Finch& finch_;
    duel::Result last_ = duel::Result::tie;
    long long in_a_row_ = 0;
};

}  // namespace arcade::robot
