// Scripted players of rock, paper, scissors, for testing the learning opponent. A player is a
// function that takes the user's and the Finch's signs from the previous round, and returns the
// user's next sign.
#pragma once

#include <cstdint>

#include "logic/duel/predictor.hpp"

namespace arcade::duel {

/// The score of a duel, counted from the Finch's side: `wins` are the Finch's wins.
struct Tally {
    int wins = 0;
    int losses = 0;
    int rounds = 0;

    /// Returns the Finch's wins minus its losses.
    int net() const { return wins - losses; }
    /// Counts one round in which these two signs were played.
    void add(Sign user, Sign finch) {
        if (finch == winner_over(user)) ++wins;
        if (user == winner_over(finch)) ++losses;
        ++rounds;
    }
};

/// Plays `rounds` rounds between `predictor` and `player`, and returns the score. `player` is
/// called with the user's and the Finch's previous signs, which are both rock in the first round.
template <typename Player>
Tally play(Predictor& predictor, Player player, int rounds) {
    Tally score;
    Sign user = Sign::rock;
    Sign finch = Sign::rock;
    while (score.rounds < rounds) {
        user = player(user, finch);
        finch = predictor.choose();
        predictor.learn(user, finch);
        score.add(user, finch);
    }
    return score;
}

inline Sign always_rock(Sign /*user*/, Sign /*finch*/) {
    return Sign::rock;
}

/// Returns the sign that beats the user's previous sign, which cycles through all three signs.
inline Sign rotation(Sign user, Sign /*finch*/) {
    return winner_over(user);
}

/// Returns the sign that beats the Finch's previous sign.
inline Sign beat_the_last_move(Sign /*user*/, Sign finch) {
    return winner_over(finch);
}

/// A player who knows the Finch's algorithm but not its seed. The player runs a copy of the
/// algorithm, and plays the sign that beats the copy's choice.
class Insider {
public:
    /// Creates a player who aims for a tie whenever it has won more than `max_win_percent` of the
    /// rounds. Winning more often would make the Finch switch to random play.
    Insider(Random random, int max_win_percent)
        : finch_model_(random), max_win_percent_(max_win_percent) {}

    /// Learns from the previous round's signs, and returns the player's next sign.
    Sign operator()(Sign user, Sign finch) {
        if (started_) {
            finch_model_.learn(user, finch);
            score_.add(user, finch);
        }
        started_ = true;
        const Sign predicted = finch_model_.choose();
        return 100 * score_.losses > max_win_percent_ * score_.rounds ? predicted
                                                                      : winner_over(predicted);
    }

private:
    /// The player's own copy of the Finch's algorithm.
    Predictor finch_model_;
    int max_win_percent_;
    Tally score_;
    /// False until the first round, which has no previous round to learn from.
    bool started_ = false;
};

}  // namespace arcade::duel
