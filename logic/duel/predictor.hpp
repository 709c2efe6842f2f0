// The learning opponent at rock, paper, scissors: it predicts the user from the earlier rounds.
#pragma once

#include <array>
#include <optional>

#include "logic/base/random.hpp"
#include "logic/duel/learners.hpp"
#include "logic/duel/sign.hpp"

namespace arcade::duel {

/// People who try to be random fall into patterns. A pattern may be plain in one view of their
/// signs and hidden in another, so there are three views. In each, the last none, one, two and
/// three symbols select a vote for each symbol that could come next. All the votes add up to a
/// forecast, and after the round each is nudged by the forecast's error. So a vote that tells
/// nothing new stays near zero, and one that does gains a voice. This is online softmax regression.
class Predictor {
public:
    explicit Predictor(Random random) : random_(random) {}

    /// The Finch's sign for the coming round.
    Sign choose();

    /// The user's likeliest sign for that round, if one is,
    /// and whether the Finch is counting on it.
    std::optional<Sign> likeliest() const;
    bool is_confident() const;

    /// Takes in a round that has been played.
    void learn(Sign user, Sign finch);

private:
    /// A number for each sign, or for each of a view's symbols.
    using Triple = std::array<double, 3>;

    /// One way to write the user's signs as the symbols 0, 1 and 2, and what it has taught.
    struct View {
        static constexpr std::array contexts{1, 3, 9, 27};  ///< Of none to three symbols.

        void add_votes(Triple& total) const;
        void learn(Sign user, const Triple& error);

        std::array<int, 3> symbol{0, 1, 2};  ///< What each sign would be written as, if played now.
        int history = 0;                     ///< The last three symbols, as a number in base 3.
        std::array<std::array<Triple, contexts.back()>, contexts.size()> votes{};
    };

    void correct_votes(Sign user);
    void remember(Sign user, Sign finch);
    Triple forecast() const;

    View signs_;    ///< Rock, paper or scissors.
    View steps_;    ///< The same sign as before, the one that beats it, or the one that it beats.
    View recency_;  ///< The latest sign, the one before it, or the one longest unused.

    // More votes for the steps. People tend to repeat their latest step,
    // and to choose by the last result.
    Triple momentum_{};
    std::array<Triple, 3> reactions_{};
    int result_ = 0;  ///< Of the last round: the user's tie, loss or win.

    // Some people choose by the Finch's last sign, such as by playing the one that beats it.
    Sign last_finch_ = Sign::rock;
    int answer_ = 0;  ///< The step from that sign to the user's, in the last round.
    int answer_run_ = 0;

    Triple chances_{1.0 / 3, 1.0 / 3, 1.0 / 3};  ///< Of the user's next sign.
    LossLimit limit_;
    Random random_;
};

}  // namespace arcade::duel
