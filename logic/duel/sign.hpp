// The three hand signs of rock, paper, scissors, and which sign beats which.
#pragma once

#include <array>
#include <string>

#include "logic/base/colour.hpp"

namespace arcade::duel {

/// A hand sign in rock, paper, scissors. Each sign beats the one listed before it, and rock beats
/// scissors.
enum class Sign { rock, paper, scissors };

/// The three signs in order, so that `all_signs[index(sign)]` is `sign`.
inline constexpr std::array all_signs{Sign::rock, Sign::paper, Sign::scissors};

/// Returns 0 for rock, 1 for paper and 2 for scissors, for use as an array index.
constexpr int index(Sign sign) {
    return static_cast<int>(sign);
}

/// Returns the sign that beats `sign`.
constexpr Sign winner_over(Sign sign) {
    return all_signs[(index(sign) + 1) % all_signs.size()];
}

/// Returns "rock", "paper" or "scissors".
inline std::string name(Sign sign) {
    switch (sign) {
        case Sign::rock: return "rock";
        case Sign::paper: return "paper";
        case Sign::scissors: break;
    }
    return "scissors";
}

/// Returns the colour that the Finch's beak shows for a sign.
constexpr Colour colour(Sign sign) {
    switch (sign) {
        case Sign::rock: return colours::red;
        case Sign::paper: return colours::blue;
        case Sign::scissors: break;
    }
    return colours::green;
}

}  // namespace arcade::duel
