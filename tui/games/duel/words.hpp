// Builds the sentences that the duel's screens and its headless game share. Each `opponent`
// parameter is what a sentence calls the opponent: "the Finch", or a rival's name such as "Pip".
#pragma once

#include "logic/duel/game.hpp"

namespace arcade::duel::words {

/// Returns the sentence that announces the player's `result`: "You win!", "It's a tie." or, for a
/// loss, a sentence that names `opponent`, such as "The Finch wins."
std::string verdict(Result result, const std::string& opponent);

/// Returns what the Finch says in its speech bubble after `round`, such as "Got you!" A win, a
/// loss, a tie with equal choices and a tie with different choices each have three sayings.
/// `rounds_played` modulo 3 selects one of the three.
const char* reaction(const Round& round, long long rounds_played);

/// Returns a card's rank as a number or a whole word, such as "7" or "queen".
std::string full_rank_name(Card card);

/// Returns the name of a choice with no abbreviations, such as "queen of clubs" for the card "QC".
/// For a choice that is not a card, returns its ordinary name.
std::string full_name(const Choice& choice);

/// Returns a sentence with the player's totals, such as "You had 3 wins, 2 losses and 1 tie."
std::string totals(const Score& score);

/// Returns a sentence that tells the player about a habit of theirs, such as "After a loss you
/// switched to paper 8 times out of 9." `opponent` is the name to use if the sentence mentions the
/// opponent.
std::string describe(const Habit& habit, const std::string& opponent);

/// Returns the sentence that announces the winner of the whole duel, such as "You win the match, 7
/// to 3!" `opponent` is the name to use if the player lost. The game must have a winner.
std::string match_verdict(const Game& game, const std::string& opponent);

/// Returns a sentence that says who needs only one more round to win, such as "Match point for
/// you!" It names whoever leads in `score`, or "both" if they are level. `opponent` is the other
/// side's name. Call this only at match point.
std::string match_point(const Score& score, const std::string& opponent);

/// Returns a report such as "It guessed 5 of your 9 choices." If several rounds were played, the
/// report adds how many luck alone would get. `opponent` is what the report calls the opponent.
std::string describe(const PredictionStats& prediction_stats, const std::string& opponent = "it");

/// Returns the sentence for a player who has beaten all five named computer opponents.
/// `rules_title` is the name of the rule set with which they did it, such as "Cards".
std::string champion(const std::string& rules_title);

/// Returns the text that is printed when a duel ends, which gives the player's totals. If a
/// learning opponent has found a habit in the player's choices, a second line describes it.
/// `opponent` is what the text calls the opponent.
std::string statistics(const Game& game, const std::string& opponent);

}  // namespace arcade::duel::words
