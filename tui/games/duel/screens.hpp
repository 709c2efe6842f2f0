// Opens the duel's screens.
#pragma once

#include "logic/duel/game.hpp"
#include "tui/curses/screen_stack.hpp"
#include "tui/games/duel/rule_sets.hpp"

namespace arcade::duel {

curses::Style style_of(Result result);

void open_duel(curses::ScreenStack& screens, const Settings& settings);
/// Asks which rules and opponent first. `before` runs once one is chosen.
void choose_duel(
    curses::ScreenStack& screens, const Settings& settings, const curses::Action& before = [] {});

void open_duel_results(curses::ScreenStack& screens, const Game& game,
                       const curses::Action& play_again);

}  // namespace arcade::duel
