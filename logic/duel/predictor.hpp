// The algorithm that the learning Finch uses at rock, paper, scissors. It predicts the user's next
// sign from the earlier rounds.
#pragma once

#include <array>
#include <optional>

#include "logic/base/random.hpp"
#include "logic/duel/learners.hpp"
#include "logic/duel/sign.hpp"

namespace arcade::duel {

/// Predicts the user's next sign at rock, paper, scissors, and chooses the Finch's sign to beat it.
///
/// People who try to play at random fall into patterns. A pattern can be obvious when the user's
/// signs are written down in one way, and hidden when they are written in another. So the predictor
/// keeps three models, each of which encodes the signs as symbols in a different way.
///
/// Each model looks at the user's last zero, one, two and three symbols. For each of these
/// contexts, it stores a weight for each symbol that could come next. The predictor adds up the
/// weights for each sign, and turns the sums into probabilities. After the round, it adjusts each
/// weight that it used by the error in the probability. A weight that helps to predict the user
/// grows, and one that does not stays near zero. This method is online softmax regression.
class Predictor {
public:
    /// Creates a predictor that knows nothing about the user. It uses `random` to break ties, and
    /// to play at random when its forecasts keep losing.
    explicit Predictor(Random random) : random_(random) {}

    /// Returns the Finch's sign for the next round. This is the sign that does best against the
    /// forecast, or a random sign if the forecasts have been losing too often.
    Sign choose();

    /// Returns the sign that the user is most likely to play next, or nullopt if two or more signs
    /// are tied for most likely.
    std::optional<Sign> likeliest() const;

    /// Returns true if the forecast gives one sign more than a 50% chance of being the user's next.
    /// Returns false while the Finch is playing at random because it has lost too often.
    bool is_confident() const;

    /// Learns from the signs played in a finished round, and makes the forecast for the next one.
    void learn(Sign user, Sign finch);

private:
    /// Three numbers, such as probabilities or weights. There is one for each of rock, paper and
    /// scissors, or one for each of the codes 0, 1 and 2 that a model gives to those signs.
    using Triple = std::array<double, 3>;

    /// A model that predicts the user's next sign (rock, paper or scissors) from their last three.
    /// It gives each sign a code of 0, 1 or 2, called a symbol, and learns which code tends to
    /// follow each short sequence of codes.
    struct Model {
        /// `sequence_counts[n]` is the number of possible sequences of n codes, for n from 0 to 3.
        /// A code is the model's own encoding of a sign. The model keeps separate weights for each
        /// sequence.
        static constexpr std::array sequence_counts{1, 3, 9, 27};

        /// Adds this model's prediction to `totals`, which has one entry for each sign. A larger
        /// weight means that the user is more likely to play that sign next.
        void add_weights_to(Triple& totals) const;

        /// Learns from a round in which the user played the sign `user`. Adjusts the weights behind
        /// the last forecast by `errors`, then appends the sign to `history`. Each sign's error is
        /// 1 if it was played or 0 if not, minus the probability that was forecast for it.
        void learn(Sign user, const Triple& errors);

        /// The code (0, 1 or 2) that this model would record for rock, paper and scissors, in that
        /// order, if the user played that sign next.
        std::array<int, 3> code_of_sign{0, 1, 2};

        /// The codes (0, 1 or 2) that this model gave to the user's last three signs, packed as the
        /// digits of a number in base 3. The most recent is the lowest digit.
        int recent_codes = 0;

        /// The learned weights, indexed as `[context length][context][next code]`. A larger
        /// weight means that the symbol is more likely to follow that context.
        std::array<std::array<Triple, sequence_counts.back()>, sequence_counts.size()> weights{};
    };

    /// Adjusts the weights behind the last forecast, so that they favour the sign that the user
    /// really played.
    void update_weights(Sign user);

    /// Records what the next forecast needs to know about the round in which the signs `user` and
    /// `finch` were played: who won, how recently the user has played each sign, and how the user
    /// reacted to the Finch's previous sign. Changes no weights.
    void remember_round(Sign user, Sign finch);

    /// Returns the probability that the user plays each sign in the next round.
    Triple forecast() const;

    /// The model that encodes each of the user's signs as itself: rock, paper or scissors.
    Model sign_model_;

    /// The model that encodes each of the user's signs as a step from their previous sign: 0 for
    /// the same sign, 1 for the sign that beats it, and 2 for the sign that loses to it.
    Model step_model_;

    /// The model that encodes each of the user's signs by how recently they played it: 0 for the
    /// most recent sign, and 2 for the sign that has gone unused for longest.
    Model recency_model_;

    /// Learned weights that predict how the user changes sign: index 0 for repeating their previous
    /// sign, 1 for playing the sign that beats it, and 2 for the sign that loses to it. These
    /// weights learn and fade quickly, because people tend to repeat their latest change.
    Triple recent_step_weights_{};

    /// Learned weights that predict how the user changes sign after a tie, a loss or a win (first
    /// index 0, 1 or 2). The second index is 0 for repeating their previous sign, 1 for playing the
    /// sign that beats it, and 2 for playing the sign that loses to it.
    std::array<Triple, 3> step_weights_by_result_{};

    /// The user's result in the previous round, as an index: 0 for a tie, 1 for a loss and 2 for a
    /// win.
    int previous_result_ = 0;

    /// The sign that the Finch played in the previous round. Some people base their next sign on
    /// it, for example by playing the sign that beats it.
    Sign previous_finch_sign_ = Sign::rock;

    /// How the user's latest sign replied to the Finch's sign of the round before: 0 if it copied
    /// that sign, 1 if it beats that sign, and 2 if it loses to that sign.
    int reply_step_ = 0;

    /// The number of rounds in a row in which the user's sign has had the same relation to the
    /// Finch's previous sign: always copying it, always beating it, or always losing to it. The
    /// count stops rising once the run is long enough to affect the forecast.
    int reply_run_length_ = 0;

    /// The current forecast: the probability that the user plays each sign in the next round.
    Triple probabilities_{1.0 / 3, 1.0 / 3, 1.0 / 3};

    /// Decides when the forecasts have lost so often that the Finch should play at random.
    LossLimit loss_limit_;

    /// Breaks ties between signs, and chooses the Finch's sign when it is playing at random.
    Random random_;
};

}  // namespace arcade::duel
