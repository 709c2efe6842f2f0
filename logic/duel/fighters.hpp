// The rule set for fighters, who share out twelve points among three attributes.
#pragma once

#include <array>
#include <string>

#include "logic/base/colour.hpp"

namespace arcade::duel {

constexpr int fighter_points = 12;

struct Fighter {
    std::array<int, 3> points{};  ///< Strength, agility, health.
    int total() const { return points[0] + points[1] + points[2]; }
    bool operator==(const Fighter&) const = default;
};

/// In how many attributes `one` is higher.
int attributes_won(const Fighter& one, const Fighter& other);

/// "5 4 3".
std::string name(const Fighter& fighter);
Colour colour(const Fighter& fighter);

}  // namespace arcade::duel
