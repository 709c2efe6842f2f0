// The interface that every computer player in a duel implements, and the simplest such player.
#pragma once

#include <optional>

#include "logic/duel/habits.hpp"
#include "logic/duel/rules.hpp"

namespace arcade::duel {

/// Counts how often a learning Finch has correctly predicted the user's choice.
struct PredictionStats {
    /// The fraction of predictions, from 0 to 1, that would be right if the user played at random.
    double chance_accuracy;
    /// The number of rounds in which the Finch's prediction was right.
    long long right = 0;
    /// The number of rounds played, including any in which the Finch had no prediction.
    long long rounds = 0;
    /// True if, in the most recent round, the Finch was confident of its prediction and was right.
    bool was_confident_and_right = false;

    /// Counts one round. `was_right` says whether the Finch predicted the user's choice correctly,
    /// and `was_confident` says whether the Finch was confident of that prediction.
    void add(bool was_right, bool was_confident) {
        ++rounds;
        if (was_right) ++right;
        was_confident_and_right = was_confident && was_right;
    }
};

/// A computer player in a duel. In each round, Game calls choose() before the user has chosen, so
/// an opponent cannot see the user's choice. Game calls reveal() once the round is over.
class Opponent {
public:
    virtual ~Opponent() = default;

    /// Returns the opponent's choice for the next round, which must be one of `options`.
    virtual Choice choose(const Choices& options) = 0;

    /// Tells the opponent both choices and the result of the round that has just been played. By
    /// default, the opponent ignores them.
    virtual void reveal(const Round& /*round*/) {}

    /// Returns the clearest habit that this opponent has noticed in the user's play, or nullopt if
    /// it has noticed none.
    virtual std::optional<Habit> habit() const { return {}; }

    /// Returns how well this opponent has predicted the user's choices, or nullopt if it makes no
    /// predictions.
    virtual std::optional<PredictionStats> prediction_stats() const { return {}; }
};

/// Creates an opponent that chooses at random, with every legal choice equally likely.
std::unique_ptr<Opponent> make_random_opponent(Random random);

}  // namespace arcade::duel
