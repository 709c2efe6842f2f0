// The learning Finch: an opponent that predicts the user's next choice from the earlier rounds.
// Each rule set has its own version. A learner is given only its own options and the finished
// rounds, so it cannot see the user's current choice or hand.
#pragma once

#include <algorithm>

#include "logic/duel/opponent.hpp"

namespace arcade::duel {

/// Creates the learning opponent for rock, paper, scissors. It predicts the user's next sign, and
/// it also reports the user's clearest habit.
std::unique_ptr<Opponent> make_rps_learner(Random random);

/// Creates a computer opponent that learns the user's habits in the "fighters" duel. It tests
/// several theories of how the user chooses a fighter, and counters the most successful one. It
/// plays at random while no theory is convincing, or when its predictions have lost too often.
std::unique_ptr<Opponent> make_fighters_learner(Random random);

/// Creates the learning opponent for cards. It learns which card values the user tends to play
/// first, second and so on from a hand. It then plays its own cards in the order that does best
/// against those habits. While its predictions are losing too often, it plays in a random order.
std::unique_ptr<Opponent> make_cards_learner(Random random);

/// Tells a learning Finch when to stop trusting its predictions and play at random.
///
/// A user who knows the Finch's algorithm can work out its choices and beat them. So this class
/// counts the Finch's losses minus its wins, in the rounds where it followed a prediction. The
/// Finch plays at random while that count is above a limit. The count falls a little in every
/// round, so the Finch later tries its predictions again.
class LossLimit {
public:
    /// Returns true if the Finch's forecasts have lost so often that it should play at random.
    bool is_reached() const { return net_losses_in_hundredths_ > max_net_losses * one_loss; }

    /// Updates the count of the Finch's losses minus its wins. Call this after every round.
    ///
    /// If the Finch followed its prediction (`acted_on_forecast`), a win for the user adds one and
    /// a loss for the user subtracts one. Every call also subtracts a small fraction, so old losses
    /// fade. The count never goes below 0.
    void add(Result user_result, bool acted_on_forecast) {
        if (acted_on_forecast && user_result == Result::win) net_losses_in_hundredths_ += one_loss;
        if (acted_on_forecast && user_result == Result::loss) net_losses_in_hundredths_ -= one_loss;
        net_losses_in_hundredths_ = std::max(net_losses_in_hundredths_ - forgiven_each_round, 0);
    }

private:
    /// The value of one lost round in `net_losses_in_hundredths_`, which counts hundredths of a
    /// loss. It is added when the Finch loses a round, and subtracted when the Finch wins one.
    /// Rounds in which the Finch played at random do not count.
    static constexpr int one_loss = 100;
    /// The Finch plays at random while its losses minus its wins are more than this many rounds.
    /// Only rounds in which it acted on a prediction are counted. Old losses slowly fade from the
    /// count, so the Finch later goes back to predicting.
    static constexpr int max_net_losses = 12;
    /// How much the Finch's count of losses falls after every round, in hundredths of a loss. A
    /// value of 2 forgives one loss every 50 rounds. Without this, a Finch that had switched to
    /// random play would never try predicting again.
    static constexpr int forgiven_each_round = 2;

    /// A running count of how badly the Finch's predictions are doing, where 100 means one lost
    /// round. When the Finch acts on a prediction, a loss adds 100 and a win subtracts 100. Every
    /// round also subtracts 2, so that old losses fade. The count never goes below 0.
    int net_losses_in_hundredths_ = 0;
};

}  // namespace arcade::duel
