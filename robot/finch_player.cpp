#include "robot/finch_player.hpp"

namespace arcade::robot {
namespace {

/// A result is from the user's side and an act from the Finch's, so the user's win is its loss.
Act act_for(duel::Result result, bool streak) {
    if (result == duel::Result::win) return streak ? Act::loses_again : Act::loses;
    if (result == duel::Result::loss) return streak ? Act::wins_again : Act::wins;
    return Act::ties;
}

}  // namespace

void FinchPlayer::reveal(const duel::Round& round) {
    in_a_row_ = round.result == last_ ? in_a_row_ + 1 : 1;
    last_ = round.result;
    const auto* sign = std::get_if<duel::Sign>(&round.finch);
    finch_.reveal(act_for(round.result, in_a_row_ % 3 == 0), colour(round.finch),
                  sign != nullptr ? icon_for(*sign) : Icon{});
    strategy_->reveal(round);
}

}  // namespace arcade::robot
