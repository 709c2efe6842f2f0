// The learning Finch at cards. It learns which ranks the user plays first, second and so on in a
// hand, and plays its own hand in the order that does best against that.
#include "logic/duel/learners.hpp"

namespace arcade::duel {
namespace {

/// The fraction of each count that is kept from one hand to the next, so that recent hands matter
/// most.
constexpr double rank_count_retention = 0.97;

/// The probability that a random card is below the middle rank, and also that it is above. The
/// learner predicts only "low" or "high", so this is how often it would be right by chance.
constexpr double chance_of_low_card = 6.0 / 13;

class CardsLearner : public Opponent {
public:
    explicit CardsLearner(Random random) : random_(random) {}

    Choice choose(const Choices& options) override {
        turn_ = hand_size - static_cast<int>(options.size());
        if (turn_ == 0) plan_hand(options);
        return Card(play_order_[turn_]);
    }

    void reveal(const Round& round) override {
        const int rank = std::get<Card>(round.you).rank;
        // An 8 beats the low cards and loses to the high ones, so its expected gain is above 0 when
        // the user tends to play low at this turn.
        const double lowness = expected_gain(middle_rank, turn_);
        const bool was_right =
            (lowness > 0 && rank < middle_rank) || (lowness < 0 && rank > middle_rank);
        // Each hand changes `lowness` by at most 1, so confidence takes several hands to build.
        constexpr double convincing_lowness = 2.5;
        const bool was_confident = is_using_forecast_ && std::abs(lowness) > convincing_lowness;
        prediction_stats_.add(was_right, was_confident);
        loss_limit_.add(round.result, is_using_forecast_);
        for (double& count : user_rank_counts_[turn_]) count *= rank_count_retention;
        user_rank_counts_[turn_][rank] += 1;
    }

    std::optional<PredictionStats> prediction_stats() const override { return prediction_stats_; }

private:
    /// Chooses the order in which to play the hand. The search starts from a shuffled order, which
    /// the user cannot exploit, and which breaks ties between equally good orders.
    void plan_hand(const Choices& hand) {
        play_order_.clear();
        for (const Choice& card : hand) play_order_.push_back(std::get<Card>(card));
        random_.shuffle(play_order_);
        is_using_forecast_ = !loss_limit_.is_reached();
        if (!is_using_forecast_) return;

        // gains[card][turn] is the expected gain from playing that card at that turn.
        std::array<std::array<double, hand_size>, hand_size> gains{};
        for (int card = 0; card < hand_size; ++card) {
            for (int turn = 0; turn < hand_size; ++turn)
                gains[card][turn] = expected_gain(play_order_[card].rank, turn);
        }
        const auto total_gain = [&](const auto& order) {
            double total = 0;
            for (int turn = 0; turn < hand_size; ++turn) total += gains[order[turn]][turn];
            return total;
        };

        // Try all 120 orders. Each order lists indices into the shuffled hand.
        std::array<int, hand_size> order{0, 1, 2, 3, 4};
        auto best_order = order;
        while (std::ranges::next_permutation(order).found) {
            if (total_gain(order) > total_gain(best_order)) best_order = order;
        }
        const std::vector<Card> shuffled = play_order_;
        for (int turn = 0; turn < hand_size; ++turn) play_order_[turn] = shuffled[best_order[turn]];
    }

    /// Returns the wins minus losses that the Finch would have had by playing `rank` at this turn
    /// of every earlier hand. Recent hands count for more.
    double expected_gain(int rank, int turn) const {
        double gain = 0;
        for (int user_rank = lowest_rank; user_rank <= highest_rank; ++user_rank) {
            if (user_rank < rank) gain += user_rank_counts_[turn][user_rank];
            if (user_rank > rank) gain -= user_rank_counts_[turn][user_rank];
        }
        return gain;
    }

    /// How often the user has played each rank at each turn of a hand, indexed as `[turn][rank]`.
    /// Older hands count for less.
    std::array<std::array<double, highest_rank + 1>, hand_size> user_rank_counts_{};
    std::vector<Card> play_order_;  ///< The Finch's hand, in the order that it will be played.
    int turn_ = 0;  ///< The position of the current round within the hand, counted from 0.
    bool is_using_forecast_ = false;  ///< False if the order is only a shuffle.
    LossLimit loss_limit_;
    PredictionStats prediction_stats_{.chance_accuracy = chance_of_low_card};
    Random random_;
};

}  // namespace

std::unique_ptr<Opponent> make_cards_learner(Random random) {
    return std::make_unique<CardsLearner>(random);
}

}  // namespace arcade::duel
