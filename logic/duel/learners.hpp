// The learning Finch, for each rule set. It is given nothing but its own options and the rounds
// that have been played, so it cannot see the user's choice or hand.
#pragma once

#include <algorithm>

#include "logic/duel/opponent.hpp"

namespace arcade::duel {

std::unique_ptr<Opponent> make_rps_learner(Random random);
std::unique_ptr<Opponent> make_fighters_learner(Random random);
std::unique_ptr<Opponent> make_cards_learner(Random random);

/// A player who runs the Finch's algorithm can foresee what it will do about its forecast. So when
/// acting on forecasts has lost too much, it plays safe, until that is slowly forgiven.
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
    int hundredths_ = 0;  ///< Of a net loss.
};

}  // namespace arcade::duel
