// The puzzle's game menu: the settings for a new game, and the commands around a game.
#pragma once

#include "tui/curses/app.hpp"
#include "tui/games/puzzle/options.hpp"

namespace arcade::puzzle {
using namespace curses;

/// Each command in the menu is one of the puzzle screen's keys, and is handed to `press`.
void open_game_menu(App& app, Settings& settings, const std::function<void(Key)>& press);

}  // namespace arcade::puzzle
