// The end of a puzzle: how it went, the Finch's reaction, and what to do next.
#pragma once

#include "logic/puzzle/rules.hpp"
#include "tui/curses/app.hpp"

namespace arcade::puzzle {
using namespace curses;

Style style_of(Outcome outcome);

/// Each choice is one of the puzzle screen's keys, and is handed to `press`.
void show_ending(App& app, const Position& end, const std::function<void(Key)>& press);

}  // namespace arcade::puzzle
