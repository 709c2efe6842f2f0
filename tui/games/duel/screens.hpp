// Opens the duel's screens.
#pragma once

#include "tui/curses/scores_page.hpp"
#include "tui/curses/screen_stack.hpp"
#include "tui/games/duel/duel_in_play.hpp"
#include "tui/games/duel/history_view.hpp"

namespace arcade::duel {

curses::Style style_of(Result result);
/// "Cards · first to 7".
std::string describe(const Settings& settings);

/// Asks which rules and which Finch, under any remark. `before` runs once one is chosen.
void choose_duel(curses::ScreenStack& screens, const Settings& settings, const std::string& remark,
                 const curses::Action& before);
std::unique_ptr<curses::ScoresPage> make_scores_page(curses::ScreenStack& screens);

void open_duel(curses::ScreenStack& screens, const Settings& settings);
void open_duel_results(curses::ScreenStack& screens, const DuelInPlay& duel,
                       const LatestRounds& rounds);

}  // namespace arcade::duel
