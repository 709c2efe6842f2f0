// What the duel says, on screen and headless.
#pragma once

#include "logic/duel/game.hpp"

namespace arcade::duel::words {

std::string verdict(Result result, const std::string& opponent);
/// What the Finch says of the latest of so many rounds. It takes turns among a few things.
const char* reaction(const Round& round, long long rounds);
/// "7", or "queen".
std::string rank_in_full(Card card);
/// "queen of clubs", where its name is "QC". Other choices are as they are named.
std::string in_full(const Choice& choice);
/// "You had 3 wins, 2 losses and 1 tie."
std::string totals(const Score& score);
/// "After a loss you switched to paper 8 times out of 9."
std::string describe(const Habit& habit, const std::string& opponent);
/// "You win the match, 7 to 3!" The duel must have a winner.
std::string match_verdict(const Game& game, const std::string& opponent);
/// Whose it is. The coming round must be one.
std::string match_point(const Score& score, const std::string& opponent);
/// How predictable the player was.
std::string describe(const PredictionStats& prediction_stats, const std::string& opponent = "it");
/// The totals, and on a second line any habit that the Finch has noticed.
std::string statistics(const Game& game, const std::string& opponent);

}  // namespace arcade::duel::words
