// Scripted players of rock, paper, scissors, to try the learning opponent against.
#pragma once

#include <cstdint>

#include "logic/duel/predictor.hpp"

namespace arcade::duel {

/// From the Finch's side.
struct Tally {
    int wins = 0;
    int losses = 0;
    int rounds = 0;

    int net() const { return wins - losses; }
    void add(Sign user, Sign finch) {
        if (finch == winner_over(user)) ++wins;
        if (user == winner_over(finch)) ++losses;
        ++rounds;
    }
};

/// A player is called with the two signs of the round before, and returns its next.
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

inline Sign rotation(Sign user, Sign /*finch*/) {
    return winner_over(user);
}

inline Sign beat_the_last_move(Sign /*user*/, Sign finch) {
    return winner_over(finch);
}

/// Runs the Finch's algorithm with another seed, and beats what that chooses. It settles for a tie
/// while it has won over `percent` of the rounds, so as not to drive the Finch to random play.
class Insider {
public:
    Insider(Random random, int percent) : twin_(random), percent_(percent) {}

    Sign operator()(Sign user, Sign finch) {
        if (started_) {
            twin_.learn(user, finch);
            score_.add(user, finch);
        }
        started_ = true;
        const Sign foreseen = twin_.choose();
        return 100 * score_.losses > percent_ * score_.rounds ? foreseen : winner_over(foreseen);
    }

private:
    Predictor twin_;
    int percent_;
    Tally score_;
    bool started_ = false;
};

}  // namespace arcade::duel
