// What the puzzle says, on screen and headless.
#pragma once

#include "logic/puzzle/game.hpp"
#include "logic/puzzle/setup.hpp"

namespace arcade::puzzle::words {

/// "exact", "9 under" or "3 over".
std::string gap(int sum, int target);
std::string verdict(const Position& end);
/// The verdict, or where an unfinished game stands.
std::string statistics(const Position& position);
/// "The best line found ends on 62, exact (proven best)."
std::string best_ending(const Solution& solution, int target);
/// "Try b1.", and then the best ending.
std::string advice(const Hinted& hinted, int target);

std::string explain(const Position& position, BadPick pick);
std::string explain(Refusal refusal);
std::string explain(const Puzzle& puzzle, OutOfReach reach);

}  // namespace arcade::puzzle::words
