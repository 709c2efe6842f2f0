// The computer player of a duel, and the strategies that it can follow.
#pragma once

#include <optional>

#include "logic/duel/habits.hpp"
#include "logic/duel/rules.hpp"

namespace arcade::duel {

/// It is asked to choose before the user is, so it cannot see the current choice.
class Opponent {
public:
    virtual ~Opponent() = default;

    virtual Choice choose(const Choices& options) = 0;
    virtual void reveal(const Round& /*round*/) {}
    /// The user's clearest habit, if this opponent has noticed one.
    virtual std::optional<Habit> habit() const { return {}; }
};

enum class Strategy {
    random,    ///< Uniform over the legal choices.
    learning,  ///< Predicts the user. For rock, paper, scissors only.
};

std::unique_ptr<Opponent> make_opponent(Strategy strategy, Random random);

}  // namespace arcade::duel
