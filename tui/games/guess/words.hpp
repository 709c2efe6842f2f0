// What the guessing game says, on screen and headless. Most of it is the assignment's wording.
#pragma once

#include <string>

#include "logic/guess/game.hpp"

namespace arcade::guess::words {

std::string range_question(const Game& game);
/// Why the game would not take this answer to its present question.
std::string refusal(const Game& game, std::string_view typed);
std::string explain(SecretOutside outside);

/// At most two decimals, rounded half up: "25.6".
std::string average_off(const Round& round);
/// The statistics, on several lines.
std::string statistics(const Summary& summary, Rules rules);

}  // namespace arcade::guess::words
