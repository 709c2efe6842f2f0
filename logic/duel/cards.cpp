#include "logic/duel/cards.hpp"

#include <algorithm>

#include "logic/duel/rules.hpp"

namespace arcade::duel {
namespace {

constexpr int jack_rank = 11;

/// Returns the rank of a choice, which must be a card.
int rank_of(const Choice& card) {
    return std::get<Card>(card).rank;
}

/// Returns true if the user can both win and lose the hand as a whole, depending on the order in
/// which the cards are played.
bool could_go_either_way(Choices user_hand, const Choices& finch_hand) {
    bool can_win = false;
    bool can_lose = false;
    std::ranges::sort(user_hand, {}, rank_of);
    do {
        int user_lead = 0;
        for (int round = 0; round < hand_size; ++round) {
            const Result result = compare(rank_of(user_hand[round]), rank_of(finch_hand[round]));
            if (result == Result::win) ++user_lead;
            if (result == Result::loss) --user_lead;
        }
        can_win = can_win || user_lead > 0;
        can_lose = can_lose || user_lead < 0;
    } while (std::ranges::next_permutation(user_hand, {}, rank_of).found);
    return can_win && can_lose;
}

/// Which deals a game of cards accepts.
enum class Deals {
    any,
    balanced_only,  ///< Deal again until the hand could be either won or lost.
};

/// The rule set for cards. It holds both sides' hands.
class Cards : public Rules {
public:
    Cards(Random random, Deals deals) : random_(random), deals_(deals) { deal(); }

    const Choices& options(Side side) const override {
        return side == Side::you ? user_hand_ : finch_hand_;
    }
    bool deals_hands() const override { return true; }

    Result judge(const Choice& user_choice, const Choice& finch_choice) const override {
        return compare(rank_of(user_choice), rank_of(finch_choice));
    }

    void discard_played(const Round& round) override {
        std::erase(user_hand_, round.you);
        std::erase(finch_hand_, round.finch);
        if (user_hand_.empty()) deal();
    }

    Choices distinct_choices() const override {
        return {Card{lowest_rank}, Card{middle_rank}, Card{highest_rank}};
    }

    /// Mirrors the rank around 8: a 2 gives an ace, and a 10 gives a 6.
    Choice transformed(const Choice& choice) const override {
        return Card{2 * middle_rank - rank_of(choice)};
    }

    /// Returns the card that is nearest in rank to `wanted`. On a tie, returns the lower card.
    Choice nearest(const Choice& wanted, const Choices& options) const override {
        return std::ranges::min(options, {}, [&](const Choice& option) {
            const int distance = std::abs(rank_of(option) - rank_of(wanted));
            return std::pair(distance, rank_of(option));
        });
    }

private:
    /// Deals new hands, repeating until the deal is one that `deals_` accepts.
    void deal() {
        do {
            shuffle_and_deal();
        } while (deals_ == Deals::balanced_only && !could_go_either_way(user_hand_, finch_hand_));
    }

    /// Shuffles a full deck and deals both hands. The user's hand is sorted by rank.
    void shuffle_and_deal() {
        std::vector<Card> deck;
        for (const Suit suit : {Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades}) {
            for (int rank = lowest_rank; rank <= highest_rank; ++rank) deck.push_back({rank, suit});
        }
        random_.shuffle(deck);
        const auto user_hand_end = deck.begin() + hand_size;
        std::ranges::stable_sort(deck.begin(), user_hand_end, {}, &Card::rank);
        user_hand_.assign(deck.begin(), user_hand_end);
        finch_hand_.assign(user_hand_end, user_hand_end + hand_size);
    }

    Random random_;
    Deals deals_;
    Choices user_hand_;
    Choices finch_hand_;
};

}  // namespace

std::unique_ptr<Rules> make_cards(Random random) {
    return std::make_unique<Cards>(random, Deals::any);
}

std::unique_ptr<Rules> make_balanced_cards(Random random) {
    return std::make_unique<Cards>(random, Deals::balanced_only);
}

std::string rank_name(Card card) {
    if (card.rank < jack_rank) return std::to_string(card.rank);
    const char letter = "JQKA"[card.rank - jack_rank];
    return {letter};
}

std::string name(Card card) {
    return rank_name(card) + static_cast<char>(card.suit);
}

Colour colour(Card card) {
    constexpr int half_range = (highest_rank - lowest_rank) / 2;
    const int above_middle = card.rank - middle_rank;
    return {.red = brightness(std::max(above_middle, 0), half_range),
            .green = brightness(half_range - std::abs(above_middle), half_range),
            .blue = brightness(std::max(-above_middle, 0), half_range)};
}

}  // namespace arcade::duel
