// The rule set for cards: five each from one deck, and the higher rank wins.
#pragma once

#include <string>

#include "logic/base/colour.hpp"

namespace arcade::duel {

constexpr int hand_size = 5;
constexpr int lowest_rank = 2;
constexpr int middle_rank = 8;
constexpr int highest_rank = 14;

/// Each is the letter that names it.
enum class Suit : char { clubs = 'C', diamonds = 'D', hearts = 'H', spades = 'S' };

struct Card {
    int rank = 2;  ///< 2 to 10, then 11 for a jack up to 14 for an ace.
    Suit suit = Suit::clubs;
    bool operator==(const Card&) const = default;
};

/// "Q", "10".
std::string rank_name(Card card);
/// "QC", "10H".
std::string name(Card card);
Colour colour(Card card);

}  // namespace arcade::duel
