// Opens the duel's screens.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/games/duel/duel_in_play.hpp"

namespace arcade::duel {

curses::Style style_of(Result result);

/// Asks which rules and which Finch, under any remark. `before` runs once one is chosen.
void choose_duel(curses::ScreenStack& screens, const Settings& settings, const std::string& remark,
                 const curses::Action& before);
curses::View scores_view(const curses::Context& context, const GameScores& scores,
                         const Ledger& ledger);

void open_duel(curses::ScreenStack& screens, const Settings& settings);
void open_duel_results(curses::ScreenStack& screens, const DuelInPlay& duel);

}  // namespace arcade::duel
