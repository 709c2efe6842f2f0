// Rock, paper, scissors: the signs, and which beats which.
#pragma once

#include <array>
#include <string>

#include "logic/base/colour.hpp"

namespace arcade::duel {

/// Each sign beats the one before it, and the first beats the last.
enum class Sign { rock, paper, scissors };
inline constexpr std::array all_signs{Sign::rock, Sign::paper, Sign::scissors};

constexpr int index(Sign sign) {
    return static_cast<int>(sign);
}

constexpr Sign winner_over(Sign sign) {
    return all_signs[(index(sign) + 1) % all_signs.size()];
}

inline std::string name(Sign sign) {
    switch (sign) {
        case Sign::rock: return "rock";
        case Sign::paper: return "paper";
        case Sign::scissors: break;
    }
    return "scissors";
}

constexpr Colour colour(Sign sign) {
    switch (sign) {
        case Sign::rock: return colours::red;
        case Sign::paper: return colours::blue;
        case Sign::scissors: break;
    }
    return colours::green;
}

}  // namespace arcade::duel
