// The boards that are the same for everyone: the levels and the daily puzzle. See docs/levels.md.
#pragma once

#include <chrono>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

constexpr int level_count = 30;
/// The first levels are lessons.
constexpr int lesson_count = 7;

/// From 1 to level_count.
Puzzle level(int number);

Puzzle daily(std::chrono::year_month_day date);

}  // namespace arcade::puzzle
