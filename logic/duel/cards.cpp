#include "logic/duel/cards.hpp"

#include <algorithm>

#include "logic/duel/rules.hpp"

namespace arcade::duel {
namespace {

constexpr int two = 2;
constexpr int jack = 11;
constexpr int ace = 14;

class Cards : public Rules {
public:
    explicit Cards(Random random) : random_(random) { deal(); }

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

private:
    void deal() {
        std::vector<Card> deck;
        for (const Suit suit : {Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades}) {
            for (int rank = two; rank <= ace; ++rank) deck.push_back({rank, suit});
        }
        random_.shuffle(deck);
        const auto split = deck.begin() + hand_size;
        std::ranges::stable_sort(deck.begin(), split, {}, &Card::rank);
        yours_.assign(deck.begin(), split);
        theirs_.assign(split, split + hand_size);
    }

    Random random_;
    Choices yours_;
    Choices theirs_;
};

}  // namespace

std::unique_ptr<Rules> make_cards(Random random) {
    return std::make_unique<Cards>(random);
}

std::string rank_name(Card card) {
    return card.rank < jack ? std::to_string(card.rank) : std::string(1, "JQKA"[card.rank - jack]);
}

std::string name(Card card) {
    return rank_name(card) + static_cast<char>(card.suit);
}

Colour colour(Card card) {
    constexpr int half = (ace - two) / 2;
    const int above_middle = card.rank - two - half;
    return {brightness(std::max(above_middle, 0), half),
            brightness(half - std::abs(above_middle), half),
            brightness(std::max(-above_middle, 0), half)};
}

}  // namespace arcade::duel
