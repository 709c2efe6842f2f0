// The learning opponent at rock, paper, scissors: it predicts the user from the earlier rounds.
#pragma once

#include <array>

#include "logic/duel/sign.hpp"
#include "logic/random.hpp"

namespace arcade::duel {

/// People who try to be random fall into patterns. A pattern may be plain in one view of the
/// rounds and hidden in another, so there are several views. In each, the last none, one, two and
/// three symbols select a vote for each of the three that could come next. The votes add up to a
/// forecast, and after the round each is nudged by the forecast's error. So a view that tells
/// nothing new stays near zero, and one that does gains a voice. This is online softmax regression.
class Predictor {
public:
    explicit Predictor(Random random) : random_(random) {}

    /// The Finch's sign for the coming round.
    Sign choose();

    /// Takes in a round that has been played.
    void learn(Sign user, Sign finch);

private:
    /// A number for each sign, or for each of a view's symbols.
    using Triple = std::array<double, 3>;

    /// One way to write the user's signs as the symbols 0, 1 and 2, and what it has taught.
    struct View {
        static constexpr std::array contexts{1, 3, 9, 27};  ///< Of none to three symbols.

        void add_votes(Triple& total) const;
        void correct(const Triple& error);
        void record(int next) { history = (history * 3 + next) % contexts.back(); }

        std::array<int, 3> symbol{0, 1, 2};  ///< What each sign would be written as, if played now.
        int history = 0;                     ///< The last three symbols, as a number in base 3.
        std::array<std::array<Triple, contexts.back()>, contexts.size()> votes{};
    };

    void remember(Sign user, Sign finch);
    Triple forecast() const;

    View signs_;         ///< Rock, paper or scissors.
    View steps_;         ///< The same sign as before, the one that beats it, or the one it beats.
    View recency_;       ///< The latest sign, the one before it, or the one longest unused.
    View reactions_;     ///< Steps again, but with each round's result in the history too.
    Triple momentum_{};  ///< Votes for each step that fade in a round or two: people keep going.

    Triple chances_{1.0 / 3, 1.0 / 3, 1.0 / 3};  ///< Of the user's next sign.
    double excess_wins_ = 0;  ///< The user's recent wins, beyond the share that is tolerated.
    Random random_;
};

}  // namespace arcade::duel
