// The learning Finch at cards. It learns which ranks the user plays first, second and so on in a
// hand, and plays its own hand in the order that does best against that.
#include "logic/duel/learners.hpp"

namespace arcade::duel {
namespace {

/// How much of the past is kept from one hand to the next.
constexpr double memory = 0.97;

class CardsLearner : public Opponent {
public:
    explicit CardsLearner(Random random) : random_(random) {}

    Choice choose(const Choices& options) override {
        turn_ = hand_size - static_cast<int>(options.size());
        if (turn_ == 0) plan(options);
        return Card(order_[turn_]);
    }

    void reveal(const Round& round) override {
        const int rank = std::get<Card>(round.you).rank;
        // An 8 beats the low cards and loses to the high ones, so its expected gain is above 0 when
        // the user tends to play low at this turn.
        const double lowness = expected_gain(middle_rank, turn_);
        const bool is_right =
            (lowness > 0 && rank < middle_rank) || (lowness < 0 && rank > middle_rank);
        constexpr double several_hands_worth = 2.5;
        foresight_.add(is_right, is_planned_ && std::abs(lowness) > several_hands_worth);
        limit_.add(round.result, is_planned_);
        for (double& weight : seen_[turn_]) weight *= memory;
        seen_[turn_][rank] += 1;
    }

    std::optional<Foresight> foresight() const override { return foresight_; }

private:
    /// Chooses the order in which to play the hand. It starts from a shuffle, which breaks even
    /// against anyone, and which decides among equally good orders.
    void plan(const Choices& hand) {
        order_.clear();
        for (const Choice& card : hand) order_.push_back(std::get<Card>(card));
        random_.shuffle(order_);
        is_planned_ = !limit_.is_reached();
        if (!is_planned_) return;

        std::array<std::array<double, hand_size>, hand_size> gains{};  // As gains[card][turn].
        for (int card = 0; card < hand_size; ++card) {
            for (int turn = 0; turn < hand_size; ++turn)
                gains[card][turn] = expected_gain(order_[card].rank, turn);
        }
        const auto worth = [&](const auto& cards) {
            double total = 0;
            for (int turn = 0; turn < hand_size; ++turn) total += gains[cards[turn]][turn];
            return total;
        };
        std::array<int, hand_size> cards{0, 1, 2, 3, 4};
        auto best = cards;
        while (std::ranges::next_permutation(cards).found) {
            if (worth(cards) > worth(best)) best = cards;
        }
        const std::vector<Card> shuffled = order_;
        for (int turn = 0; turn < hand_size; ++turn) order_[turn] = shuffled[best[turn]];
    }

    /// Wins less losses, if this rank had been played at this turn of the earlier hands.
    double expected_gain(int rank, int turn) const {
        double gain = 0;
        for (int theirs = lowest_rank; theirs <= highest_rank; ++theirs) {
            if (theirs != rank) gain += theirs < rank ? seen_[turn][theirs] : -seen_[turn][theirs];
        }
        return gain;
    }

    /// As `seen_[turn][rank]`.
    std::array<std::array<double, highest_rank + 1>, hand_size> seen_{};
    std::vector<Card> order_;
    int turn_ = 0;
    bool is_planned_ = false;
    LossLimit limit_;
    Foresight foresight_{.by_chance = 6.0 / 13};  ///< It guesses only low or high.
    Random random_;
};

}  // namespace

std::unique_ptr<Opponent> make_cards_learner(Random random) {
    return std::make_unique<CardsLearner>(random);
}

}  // namespace arcade::duel
