// The latest rounds, side by side, so that a habit can be seen.
#pragma once

#include <deque>

#include "tui/games/duel/view.hpp"

namespace arcade::duel {

constexpr std::size_t most_rounds_shown = 24;

/// A column for each of the latest that fit: your choice, the opponent's, and who won.
curses::View history_view(const curses::Context& context, const DuelView& view,
                          const std::deque<Round>& rounds, const std::string& opponent);

}  // namespace arcade::duel
