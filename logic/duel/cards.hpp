// Playing cards, for the duel's "cards" rule set. Each side is dealt five cards from one deck, and
// plays one card in each round. The higher rank wins, and suits do not matter.
#pragma once

#include <string>

#include "logic/base/colour.hpp"

namespace arcade::duel {

/// The number of cards that each side is dealt.
constexpr int hand_size = 5;

/// The rank of a two, which is the weakest card.
constexpr int lowest_rank = 2;
/// The rank of an eight, which is halfway between the weakest card (2) and the strongest (ace).
constexpr int middle_rank = 8;
/// The rank of an ace, which is the strongest card.
constexpr int highest_rank = 14;

/// A card's suit. Each enumerator's value is the letter that stands for the suit in a card's name.
enum class Suit : char { clubs = 'C', diamonds = 'D', hearts = 'H', spades = 'S' };

/// One card from a standard deck of 52.
struct Card {
    int rank = lowest_rank;  ///< 2 to 10 for a number card, then 11 for a jack up to 14 for an ace.
    Suit suit = Suit::clubs;
    bool operator==(const Card&) const = default;
};

/// Returns the card's rank as it is printed on the card, such as "10" or "Q".
std::string rank_name(Card card);

/// Returns the card's rank followed by the letter of its suit, such as "10H" or "QC".
std::string name(Card card);

/// Returns the colour that the Finch's beak shows for a card. The colour depends on the rank: it
/// fades from blue for a two, through green for an eight, to red for an ace.
Colour colour(Card card);

}  // namespace arcade::duel
