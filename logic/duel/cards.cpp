#include "logic/duel/cards.hpp"

#include <algorithm>

#include "logic/duel/rules.hpp"

namespace arcade::duel {
namespace {

constexpr int jack = 11;

/// Whether one order of play wins the five rounds, and another loses them.
bool could_go_either_way(Choices yours, const Choices& theirs) {
    const auto rank = [](const Choice& card) { return std::get<Card>(card).rank; };
    bool can_win = false;
    bool can_lose = false;
    std::ranges::sort(yours, {}, rank);
    do {
        int lead = 0;
        for (int round = 0; round < hand_size; ++round)
            lead += std::clamp(rank(yours[round]) - rank(theirs[round]), -1, 1);
        can_win = can_win || lead > 0;
        can_lose = can_lose || lead < 0;
    } while (std::ranges::next_permutation(yours, {}, rank).found);
    return can_win && can_lose;
}

class Cards : public Rules {
public:
    Cards(Random random, bool deals_close_hands)
        : random_(random), deals_close_hands_(deals_close_hands) {
        deal();
    }

    const Choices& options(Side side) const override {
        return side == Side::you ? yours_ : theirs_;
    }
    bool deals_hands() const override { return true; }

    Result judge(const Choice& you, const Choice& finch) const override {
        return compare(std::get<Card>(you).rank, std::get<Card>(finch).rank);
    }

    void spend(const Round& round) override {
        std::erase(yours_, round.you);
        std::erase(theirs_, round.finch);
        if (yours_.empty()) deal();
    }

    Choices landmarks() const override {
        return {Card{lowest_rank}, Card{middle_rank}, Card{highest_rank}};
    }

    /// Mirrors the rank around 8: a 2 gives an ace, and a 10 gives a 6.
    Choice step_from(const Choice& choice) const override {
        return Card{2 * middle_rank - std::get<Card>(choice).rank};
    }

    /// The card nearest in rank. Of two that are equally near, it takes the lower.
    Choice nearest(const Choice& wanted, const Choices& options) const override {
        return std::ranges::min(options, {}, [&](const Choice& option) {
            const int rank = std::get<Card>(option).rank;
            return std::pair(std::abs(rank - std::get<Card>(wanted).rank), rank);
        });
    }

private:
    void deal() {
        do {
            deal_any();
        } while (deals_close_hands_ && !could_go_either_way(yours_, theirs_));
    }

    void deal_any() {
        std::vector<Card> deck;
        for (const Suit suit : {Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades}) {
            for (int rank = lowest_rank; rank <= highest_rank; ++rank) deck.push_back({rank, suit});
        }
        random_.shuffle(deck);
        const auto split = deck.begin() + hand_size;
        std::ranges::stable_sort(deck.begin(), split, {}, &Card::rank);
        yours_.assign(deck.begin(), split);
        theirs_.assign(split, split + hand_size);
    }

    Random random_;
    bool deals_close_hands_;
    Choices yours_;
    Choices theirs_;
};

}  // namespace

std::unique_ptr<Rules> make_cards(Random random) {
    return std::make_unique<Cards>(random, false);
}

std::unique_ptr<Rules> make_close_cards(Random random) {
    return std::make_unique<Cards>(random, true);
}

std::string rank_name(Card card) {
    return card.rank < jack ? std::to_string(card.rank) : std::string(1, "JQKA"[card.rank - jack]);
}

std::string name(Card card) {
    return rank_name(card) + static_cast<char>(card.suit);
}

Colour colour(Card card) {
    constexpr int half = (highest_rank - lowest_rank) / 2;
    const int above_middle = card.rank - middle_rank;
    return {brightness(std::max(above_middle, 0), half),
            brightness(half - std::abs(above_middle), half),
            brightness(std::max(-above_middle, 0), half)};
}

}  // namespace arcade::duel
