// The sentences that both front ends say.
#pragma once

#include <string>

#include "logic/duel/game.hpp"
#include "logic/guess/game.hpp"
#include "logic/puzzle/game.hpp"
#include "robot/finch.hpp"
#include "tui/storage/scores.hpp"

namespace arcade::words {

/// At most two decimals, rounded half up: "25.6".
std::string average_off(const guess::Round& round);
/// Shortest digits that read back exactly, with ".0" on a whole number.
std::string tries_per_game(const guess::Summary& summary);
/// The statistics as the assignment words them, on several lines.
std::string statistics(const guess::Summary& summary, guess::Rules rules);

const char* verdict(duel::Result result);
/// "3 wins, 2 losses and 1 tie".
std::string totals(const duel::Score& score);
/// The totals, and on a second line any habit that the Finch has noticed.
std::string statistics(const duel::Game& game);

/// "exact", "9 under" or "3 over".
std::string gap(int sum, int target);
std::string verdict(const puzzle::Position& end);
/// The verdict, or where an unfinished game stands.
std::string statistics(const puzzle::Position& position);
/// "The best line found ends on 62, exact (proven best)."
std::string promise(const puzzle::Solution& solution, int target);

/// "4 duels: 10 wins, 8 losses, 3 ties".
std::string totals(const GameScores& game);

/// What is wrong with the real robot, if anything. That there never was one is not a trouble.
std::string trouble(const robot::Status& status);

/// With a capital letter first.
std::string sentence(std::string text);

}  // namespace arcade::words
