// Small boards that many lines win, for between the lessons and the levels.
#pragma once

#include "logic/puzzle/rules.hpp"
#include "logic/random.hpp"

namespace arcade::puzzle {

/// Out of the 576 lines of three moves on a board of 3x3.
constexpr int least_practice_wins = 60;

Puzzle deal_practice(Random& random);

}  // namespace arcade::puzzle
