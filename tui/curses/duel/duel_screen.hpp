// The duel on screen, whatever the rule set.
#pragma once

#include "tui/curses/app.hpp"

namespace arcade::curses {

void open_duel(App& app, const duel::Settings& settings);
/// Asks which rules and opponent first. `before` runs once one is chosen.
void choose_duel(
    App& app, const duel::Settings& settings, const Action& before = [] {});

}  // namespace arcade::curses
