// What the guessing game says, on screen and headless. Most of it is the assignment's wording.
#pragma once

#include <string>

#include "logic/guess/game.hpp"

namespace arcade::guess::words {

constexpr const char* greeting = "Let's play a number guessing game.";
constexpr const char* thinking = "I'm thinking of a number...";
constexpr const char* try_question = "Your try?";
/// Follows the refusal of a range.
constexpr const char* please_respond = "Please respond:";
constexpr const char* again_question = "Do you want to play again?";

/// `after_refusal`: the last answer to it was not taken.
std::string games_question(bool after_refusal);
std::string range_question(const Game& game);
/// For the start of each game of a match.
std::string good_luck(int game);
std::string instructions(int max);
/// The assignment has "right 5 guesses". The screen may mend that with an "in".
std::string result(const Round& round, Rules rules, bool with_in = false);

/// Why the game would not take this answer to its present question.
std::string refusal(const Game& game, std::string_view typed);
std::string explain(SecretOutside outside);

/// At most two decimals, rounded half up: "25.6".
std::string average_off(const Round& round);
/// The statistics, on several lines.
std::string statistics(const Summary& summary, Rules rules);

}  // namespace arcade::guess::words
