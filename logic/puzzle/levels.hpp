// The boards that are the same for everyone: the levels and the daily puzzle. See
// docs/development/levels.md.
#pragma once

#include <chrono>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// The number of levels, including the lessons.
constexpr int level_count = 30;

/// How many of the first levels are lessons, which teach the rules on 2x2 boards.
constexpr int lesson_count = 7;

/// Returns the fixed puzzle for level `number`. Throws std::out_of_range unless `number` is from 1
/// to level_count.
Puzzle level(int number);

/// Returns the daily puzzle for `date`, which is the same for every player. The puzzles get harder
/// from Monday to Sunday.
Puzzle daily(std::chrono::year_month_day date);

}  // namespace arcade::puzzle
