#include "robot/finch_player.hpp"

namespace arcade::robot {
namespace {

/// Returns the act for a round's result. Every third win or loss in a row gets a bigger act.
/// A result is from the user's point of view and an act is from the Finch's, so they are opposites.
GameEvent event_for(duel::Result result, long long streak_length) {
    constexpr int rounds_per_streak = 3;
    const bool completes_streak = streak_length % rounds_per_streak == 0;
    if (result == duel::Result::win)
        return completes_streak ? GameEvent::loses_again : GameEvent::loses;
    if (result == duel::Result::loss)
        return completes_streak ? GameEvent::wins_again : GameEvent::wins;
    return GameEvent::ties;
}

}  // namespace

void FinchPlayer::reveal(const duel::Round& round) {
    streak_length_ = round.result == last_result_ ? streak_length_ + 1 : 1;
    last_result_ = round.result;
    // Only rock, paper and scissors have icons.
    const auto* sign = std::get_if<duel::Sign>(&round.finch);
    const Icon icon = sign != nullptr ? icon_for(*sign) : Icon{};
    finch_.reveal(event_for(round.result, streak_length_), colour(round.finch), icon);
    strategy_->reveal(round);
}

}  // namespace arcade::robot
