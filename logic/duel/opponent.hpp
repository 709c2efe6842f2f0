// The computer player of a duel.
#pragma once

#include <optional>

#include "logic/duel/habits.hpp"
#include "logic/duel/rules.hpp"

namespace arcade::duel {

/// How well a learning Finch has guessed the user's choices.
struct Foresight {
    double by_chance;  ///< The share that it would get right against random play.
    long long right = 0;
    long long rounds = 0;
    bool knew_the_last = false;  ///< It acted on its last guess, and was right.

    void add(bool is_right, bool was_firm) {
        ++rounds;
        if (is_right) ++right;
        knew_the_last = is_right && was_firm;
    }
};

/// It is asked to choose before the user is, so it cannot see the current choice.
class Opponent {
public:
    virtual ~Opponent() = default;

    virtual Choice choose(const Choices& options) = 0;
    virtual void reveal(const Round& /*round*/) {}
    /// The user's clearest habit, if this opponent has noticed one.
    virtual std::optional<Habit> habit() const { return {}; }
    /// Nothing, unless this opponent makes guesses.
    virtual std::optional<Foresight> foresight() const { return {}; }
};

/// Uniform over the legal choices.
std::unique_ptr<Opponent> make_random_opponent(Random random);

}  // namespace arcade::duel
