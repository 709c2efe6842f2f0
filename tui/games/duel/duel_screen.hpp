// The duel on screen, whatever the rule set.
#pragma once

#include "tui/curses/app.hpp"
#include "tui/games/duel/rule_sets.hpp"

namespace arcade::duel {
using namespace curses;

void open_duel(App& app, const Settings& settings);
/// Asks which rules and opponent first. `before` runs once one is chosen.
void choose_duel(
    App& app, const Settings& settings, const Action& before = [] {});

}  // namespace arcade::duel
