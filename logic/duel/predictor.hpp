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
/// keeps three models, and each has its own way to write a sign as a code: 0, 1 or 2.
///
/// Each model looks at the user's last zero, one, two and three codes. For each of these sequences,
/// it stores a weight for each code that could come next. The predictor adds up the weights for
/// each sign, and turns the sums into probabilities. After the round, it adjusts each weight that
/// it used by the error in the probability. A weight that helps to predict the user grows, and one
/// that does not stays near zero. This method is online softmax regression.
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
    /// Three numbers, such as the probabilities of rock, paper and scissors.
    using Triple = std::array<double, 3>;

    /// Predicts the user's next sign (rock, paper or scissors) from their last three. A model
    /// writes each sign as a code of 0, 1 or 2, and learns which code tends to follow each short
    /// sequence of codes.
    struct Model {
        /// How many different sequences of 0, 1, 2 and 3 signs there are. The model learns
        /// separately what the user tends to play after each sequence.
        static constexpr std::array sequence_counts{1, 3, 9, 27};

        /// Adds this model's prediction to `totals`, which has one entry for each sign. A larger
        /// weight means that the user is more likely to play that sign next.
        void add_weights_to(Triple& totals) const;

        /// Learns from a round in which the user played the sign `user`. Adjusts the model's
        /// weights to reduce `errors`, and then remembers the sign for the next prediction.
        ///
        /// `errors` has one entry for each sign: 1 if it was played or 0 if not, minus its
        /// predicted probability.
        void learn(Sign user, const Triple& errors);

        /// The number (0, 1 or 2) that this model will record if the user plays rock, paper or
        /// scissors next, in that order. Some models change these numbers after every round.
        std::array<int, 3> code_of_sign{0, 1, 2};

        /// The user's last three signs, each recorded as a code of 0, 1 or 2. The codes are the
        /// digits of one number in base 3, and the most recent is the lowest digit.
        int recent_codes = 0;

        /// What the model has learned about which sign the user plays after each sequence of signs.
        /// A larger weight means more likely. The indices are `[length of the sequence][the
        /// sequence, as a number in base 3][code of the next sign]`.
        std::array<std::array<Triple, sequence_counts.back()>, sequence_counts.size()> weights{};
    };

    /// Adjusts the weights behind the last forecast, so that they favour the sign that the user
    /// really played.
    void update_weights(Sign user);

    /// Stores the facts about a finished round that the next prediction uses. They are who won,
    /// when the user last played each sign, and how the user reacted to the Finch. `user` and
    /// `finch` are the signs that were played.
    void remember_round(Sign user, Sign finch);

    /// Returns the probability that the user plays each sign in the next round.
    Triple forecast() const;

    /// The model that predicts the user's next sign directly from their last few signs.
    Model sign_model_;

    /// The model that predicts the user's next sign from how their signs change. It records 0 for
    /// repeating a sign, 1 for moving to the sign that beats it, and 2 for moving to the sign that
    /// loses to it.
    Model step_model_;

    /// The model that predicts the user's next sign from how recently they played each one. It
    /// records 0 for the most recent sign, and 2 for the sign that has gone unused for longest.
    Model recency_model_;

    /// Weights that say how the user has changed sign in the last few rounds, which they tend to do
    /// again. Index 0 is for repeating a sign, 1 for moving to the sign that beats it, and 2 for
    /// moving to the sign that loses to it.
    Triple recent_step_weights_{};

    /// Weights that say how the user tends to change sign after each result.
    /// - The first index is the result: 0 for a tie, 1 for a loss and 2 for a win.
    /// - The second index is the change: 0 for repeating a sign, 1 for moving to the sign that
    ///   beats it, and 2 for moving to the sign that loses to it.
    std::array<Triple, 3> step_weights_by_result_{};

    /// The user's result in the previous round, as an index: 0 for a tie, 1 for a loss and 2 for a
    /// win.
    int previous_result_ = 0;

    /// The sign that the Finch played in the previous round. Some people base their next sign on
    /// it, for example by playing the sign that beats it.
    Sign previous_finch_sign_ = Sign::rock;

    /// How the user last reacted to the Finch's sign from the round before. It is 0 if they copied
    /// that sign, 1 if they played what beats it, and 2 if they played what loses to it.
    int reply_step_ = 0;

    /// For how many rounds in a row the user has reacted to the Finch's previous sign in the same
    /// way, for example by copying it. The count stops at 7, which is enough to affect the
    /// prediction.
    int reply_run_length_ = 0;

    /// The current forecast: the probability that the user plays each sign in the next round.
    Triple probabilities_{1.0 / 3, 1.0 / 3, 1.0 / 3};

    /// Decides when the forecasts have lost so often that the Finch should play at random.
    LossLimit loss_limit_;

    /// Breaks ties between signs, and chooses the Finch's sign when it is playing at random.
    Random random_;
};

}  // namespace arcade::duel
