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
/// People who try to play at random fall into patterns. Three models look for patterns in the
/// user's last three signs, each in its own way:
/// - Which signs were played, such as rock after two papers.
/// - How the sign changed, such as always moving to the sign that beats the last one.
/// - How recently each sign was used, such as always playing the one left out for longest.
///
/// Each pattern has a weight for each sign that could follow it. The predictor adds up the weights
/// that apply, and converts the totals to probabilities. After each round, it adjusts those weights
/// toward the sign that the user really played. This method is online softmax regression.
class Predictor {
public:
    /// Creates a predictor that knows nothing about the user. It uses `random` to break ties, and
    /// to play at random when its forecasts keep losing.
    explicit Predictor(Random random) : random_(random) {}

    /// Chooses rock, paper or scissors for the Finch to play in the next round. The choice is the
    /// one that does best against what the user is predicted to play. If following the predictions
    /// has lost too often, the choice is random.
    Sign choose();

    /// Returns the sign that the user is most likely to play next, or nullopt if two or more signs
    /// are tied for most likely.
    std::optional<Sign> likeliest() const;

    /// Returns true if the predicted chance of the user's likeliest next choice (rock, paper or
    /// scissors) is above 50%. Returns false while the Finch is playing at random because it has
    /// lost too often.
    bool is_confident() const;

    /// Learns from the signs played in a finished round, and makes the forecast for the next one.
    void learn(Sign user, Sign finch);

private:
    /// Three numbers, such as the probabilities of rock, paper and scissors.
    using Triple = std::array<double, 3>;

    /// Predicts whether the user will play rock, paper or scissors next, from their last three
    /// choices.
    ///
    /// Each Model describes those choices in its own way, and so finds different patterns. For
    /// example, one Model sees "rock, rock, paper". Another sees only how each choice differs from
    /// the choice before.
    struct Model {
        /// The number of ways to play rock, paper or scissors for 0, 1, 2 and 3 rounds in a row.
        /// For example, two rounds give 9 possible sequences. The model learns what the user tends
        /// to play after each sequence.
        static constexpr std::array sequence_counts{1, 3, 9, 27};

        /// Adds this model's prediction to `totals`, which has one number each for rock, paper and
        /// scissors. The more the model expects the user to play one of them next, the more it adds
        /// to that number. The amounts are not probabilities, and may be negative.
        void add_weights_to(Triple& totals) const;

        /// Learns from a round in which the user played the sign `user`. Adjusts the model's
        /// weights to reduce `errors`, and then remembers the sign for the next prediction.
        ///
        /// `errors` has one entry for each sign: 1 if it was played or 0 if not, minus its
        /// predicted probability.
        void learn(Sign user, const Triple& errors);

        /// The codes (0, 1 or 2) for rock, paper and scissors, in that order. The model looks for
        /// patterns in the codes of what the user plays. The codes may change after each round. For
        /// example, one model gives code 0 to whatever the user has just played, so a run of 0s
        /// means that the user keeps repeating a choice.
        std::array<int, 3> code_of_sign{0, 1, 2};

        /// The user's last three choices of rock, paper or scissors, stored as the digits of one
        /// base-3 number. After each round, the choice's code (0, 1 or 2) from `code_of_sign`
        /// becomes the last digit. For example, the codes 2, 0 and 1 give 201 in base 3, which is
        /// 19.
        int recent_codes = 0;

        /// What the model has learned about which sign the user plays after each sequence of signs.
        /// A larger weight means more likely. The indices are `[length of the sequence][the
        /// sequence, as a number in base 3][code of the next sign]`.
        std::array<std::array<Triple, sequence_counts.back()>, sequence_counts.size()> weights{};
    };

    /// Learns from the round just played, in which the user chose `user` (rock, paper or scissors).
    /// Adjusts the predictor's weights so that this choice is rated more likely in similar
    /// situations. Also adds the choice to each Model's memory of the user's last three choices.
    void update_weights(Sign user);

    /// Stores the facts about a finished round that the next prediction uses. They are who won,
    /// when the user last played each sign, and how the user reacted to the Finch. `user` and
    /// `finch` are the signs that were played.
    void remember_round(Sign user, Sign finch);

    /// Returns the probabilities that the user plays rock, paper and scissors in the next round, in
    /// that order. They add up to 1.
    Triple forecast() const;

    /// The model that predicts whether the user will play rock, paper or scissors next, from their
    /// last three choices. For example, it can learn that this user tends to play paper after two
    /// rocks.
    Model sign_model_;

    /// The model that predicts the user's next choice of rock, paper or scissors from how they tend
    /// to switch. It numbers each choice relative to the user's previous one. For example, after
    /// rock, 0 means rock again, 1 means paper (which beats rock), and 2 means scissors.
    Model step_model_;

    /// The model that predicts whether the user will play rock, paper or scissors next, from how
    /// recently they played each one. The model numbers the three choices from 0 (played last) to 2
    /// (unused for longest).
    Model recency_model_;

    /// Weights for predicting the user's next sign (rock, paper or scissors) from their previous
    /// one. A weight rises when the user makes that change more often than was forecast.
    /// - Index 0 is for playing the same sign again.
    /// - Index 1 is for changing to the sign that beats it, such as rock to paper.
    /// - Index 2 is for changing to the sign that loses to it, such as rock to scissors.
    Triple recent_step_weights_{};

    /// How the user tends to change sign (rock, paper or scissors) after a tie, a loss or a win. A
    /// larger weight means that the change is more likely.
    /// - The first index is the user's last result: 0 for a tie, 1 for a loss and 2 for a win.
    /// - The second index is the change. After rock, 0 means rock again, 1 paper and 2 scissors.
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

    /// How many rounds in a row the user has reacted in the same way to the Finch's previous
    /// choice. For example, it is 3 if the user has copied the Finch three times running. The count
    /// stops at 7. At 7, the prediction gives extra weight to the user reacting that way again.
    int reply_run_length_ = 0;

    /// The current forecast: the probability that the user plays each sign in the next round.
    Triple probabilities_{1.0 / 3, 1.0 / 3, 1.0 / 3};

    /// Decides when the forecasts have lost so often that the Finch should play at random.
    LossLimit loss_limit_;

    /// The random number generator for choosing rock, paper or scissors. It breaks ties between
    /// equally good choices. It also makes the whole choice when the Finch is playing at random.
    Random random_;
};

}  // namespace arcade::duel
