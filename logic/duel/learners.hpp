// The learning Finch, for each rule set. It is given nothing but its own options and the rounds
// that have been played, so it cannot see the user's choice or hand.
#pragma once

#include <algorithm>

#include "logic/duel/opponent.hpp"

namespace arcade::duel {

std::unique_ptr<Opponent> make_rps_learner(Random random);
std::unique_ptr<Opponent> make_fighters_learner(Random random);
std::unique_ptr<Opponent> make_cards_learner(Random random);

/// A player who runs the Finch's algorithm can predict its choices, and beat them. So this counts
/// the losses less the wins of rounds played on a forecast. Above `most_losses`, the Finch plays at
/// random. The count falls a little each round, so that it tries forecasts again later.
class LossLimit {
public:
    bool is_reached() const { return hundredths_ > 100 * most_losses; }

    void add(Result result, bool acted_on_forecast) {
        if (acted_on_forecast && result == Result::win) hundredths_ += 100;
        if (acted_on_forecast && result == Result::loss) hundredths_ -= 100;
        hundredths_ = std::max(hundredths_ - forgiven_each_round, 0);
    }

private:
    static constexpr int most_losses = 12;
    static constexpr int forgiven_each_round = 2;
    int hundredths_ = 0;  ///< The count, in hundredths of a loss.
};

}  // namespace arcade::duel
