// Fighters, for the duel's "fighters" rule set. In each round, each side builds a fighter by
// dividing twelve points among three attributes. The fighter that is higher in more of them wins.
#pragma once

#include <array>
#include <string>

#include "logic/base/colour.hpp"

namespace arcade::duel {

/// The number of points that a legal fighter has in its three attributes together.
constexpr int fighter_points = 12;

/// What one side plays in a round of the fighters duel: points shared among strength, agility and
/// health. A fighter may be played only if its points add up to `fighter_points` (12).
struct Fighter {
    std::array<int, 3> points{};  ///< The points for strength, agility and health, in that order.

    /// Returns the sum of the points in all three attributes.
    int total() const { return points[0] + points[1] + points[2]; }

    bool operator==(const Fighter&) const = default;
};

/// Returns the number of attributes in which `fighter` has more points than `rival`.
int attributes_won(const Fighter& fighter, const Fighter& rival);

/// Returns the fighter's strength, agility and health separated by spaces, such as "5 4 3".
std::string name(const Fighter& fighter);

/// Returns the colour that the Finch's beak shows for a fighter. Strength sets the amount of red,
/// agility sets the green, and health sets the blue.
Colour colour(const Fighter& fighter);

}  // namespace arcade::duel
