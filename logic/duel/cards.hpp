// The rule set for cards: five each from one deck, and the higher rank wins.
#pragma once

#include <memory>
#include <string>

#include "logic/colour.hpp"
#include "logic/random.hpp"

namespace arcade::duel {

class Rules;
std::unique_ptr<Rules> make_cards(Random random);

enum class Suit { clubs, diamonds, hearts, spades };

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
