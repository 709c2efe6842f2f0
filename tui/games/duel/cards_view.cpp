// Cards on screen: a hand to pick from, and the two that were played.
#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/duel/view.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

const char* symbol_of(Suit suit) {
    switch (suit) {
        case Suit::clubs: return "♣";
        case Suit::diamonds: return "♦";
        case Suit::hearts: return "♥";
        case Suit::spades: break;
    }
    return "♠";
}

Style ink_of(Card card) {
    return card.suit == Suit::diamonds || card.suit == Suit::hearts ? style::bad : style::strong;
}

/// The rank in the middle, and the suit in two corners.
View card_view(const Context& context, Card card, Shade paper) {
    const int scale = context.size(art_scale);
    const View suit = big_text(context, {symbol_of(card.suit), ink_of(card)}, context.zoom / 2);
    const View rank = column({gap(), big_text(context, {rank_name(card), ink_of(card)}, scale)});
    const View face = row_with_centre(left(top(suit)), rank, right(column({gap(unlimited), suit})));
    return plate(context, face, {context.size({13, 24, 40}), picture_rows(context) - 1}, paper);
}

class CardsView : public DuelView {
public:
    CardsView(const Rules& rules, Play play) : rules_(rules), play_(std::move(play)) {}

    Shortcuts shortcuts() override {
        return {help_only(key_hint("←→", "move")),
                {key::enter, "play", [this] { play_(hand()[selected()]); }},
                key_hint(held() > 1 ? "1-" + std::to_string(held()) : "1", "that card")};
    }
    std::string help(const std::string& opponent) const override {
        return "You and " + opponent +
               " get five cards each from one deck, and each plays one a round. "
               "The higher rank wins. Aces are high, and suits do not count. After five rounds "
               "the whole deck is shuffled and dealt again.\n\n"
               "  Low to high: 2 3 4 5 6 7 8 9 10 J Q K A\n\n" +
               capitalised(opponent) +
               "'s beak shows its rank: blue for a 2, through green, to red for an ace. "
               "Press a card's number, or click it.";
    }

    View picker(const Context& context) override {
        Views cards;
        for (const Choice& card : hand()) {
            const int place = static_cast<int>(cards.size()) / 2;
            const bool is_selected = place == selected();
            const View number =
                selectable(text(std::to_string(place + 1) + ' ', style::dim), is_selected);
            const View name = big_text(context, token(card).words.front(), context.zoom / 2);
            const View face =
                chip(context, row({number, min_width(context.size({3, 7, 15}), name)}),
                     is_selected ? shade::amber : shade::white, highlight_if(is_selected));
            cards.push_back(clickable(
                face, [this, card] { play_(card); }, [this, place] { selected_ = place; }));
            cards.push_back(min_width(context.size({1, 2, 2}), {}));
        }
        return left(row(cards));
    }

    bool press(Key pressed) override {
        const int place = digit_of(pressed).value_or(0);
        if (const auto step = direction(pressed)) {
            selected_ = (selected() + step->x + held()) % held();
        } else if (place >= 1 && place <= held()) {
            play_(hand()[place - 1]);
        } else {
            return false;
        }
        return true;
    }

    View picture(const Context& context, const Choice& choice, const Choice* other) const override {
        const Card card = std::get<Card>(choice);
        const bool is_beaten = other != nullptr && std::get<Card>(*other).rank > card.rank;
        return column({card_view(context, card, is_beaten ? shade::pale_grey : shade::white),
                       text(caption(choice))});
    }

    std::string caption(const Choice& choice) const override { return words::in_full(choice); }

    int token_width() const override { return 5; }
    Token token(const Choice& choice) const override {
        const Card card = std::get<Card>(choice);
        return {{{rank_name(card) + symbol_of(card.suit), ink_of(card)}}};
    }

    std::string explain(const Round& round, const std::string& /*opponent*/) const override {
        const std::string yours = words::rank_in_full(std::get<Card>(round.you));
        const std::string theirs = words::rank_in_full(std::get<Card>(round.finch));
        switch (round.result) {
            case Result::win: return "Your " + yours + " beats its " + theirs + '.';
            case Result::loss: return "Its " + theirs + " beats your " + yours + '.';
            case Result::tie: break;
        }
        return "The ranks are the same.";
    }

private:
    Choices hand() const { return low_to_high(rules_.options(Side::you)); }
    int held() const { return static_cast<int>(hand().size()); }
    int selected() const { return std::min(selected_, held() - 1); }

    const Rules& rules_;
    Play play_;
    int selected_ = 0;
};

std::string landmark_card(const Choice& choice) {
    const int rank = std::get<Card>(choice).rank;
    if (rank == middle_rank) return "its card nearest to 8";
    return rank < middle_rank ? "its lowest card" : "its highest card";
}

Reading read_card(std::string_view text, const Choices& hand) {
    if (const auto place = parse_int(text)) {
        if (*place >= 1 && *place <= std::ssize(hand)) return hand[*place - 1];
        const std::string only = std::ssize(hand) < hand_size ? "only " : "";
        return "Your hand has " + only + counted(std::ssize(hand), "card") + '.';
    }
    for (const Choice& card : hand) {
        const std::string typed = lower(trim(text));
        if (typed == lower(name(card)) || typed == words::in_full(card)) return card;
    }
    return quote(text) + " is not in your hand. Give a card's name, or its place.";
}

std::unique_ptr<DuelView> make_cards_view(const Rules& rules, const Play& play) {
    return std::make_unique<CardsView>(rules, play);
}

}  // namespace

Choices low_to_high(Choices cards) {
    std::ranges::stable_sort(cards, {},
                             [](const Choice& card) { return std::get<Card>(card).rank; });
    return cards;
}

const RuleSet& cards_rule_set() {
    static const RuleSet rule_set{
        .name = "cards",
        .title = "Cards",
        .in_brief = "Play one of your five cards. The higher rank wins.",
        .question = "Which card?",
        .how_to_type =
            "Type a card's name, such as QC or queen of clubs, or its number in brackets.",
        .make_rules = make_cards,
        .make_ladder_rules = make_balanced_cards,
        .read = read_card,
        .make_view = make_cards_view,
        .make_learner = make_cards_learner,
        .describe_landmark = landmark_card,
        .describe_same_as =
            [](const std::string& last) { return "the card nearest in rank to " + last + " one"; },
        .describe_step_from =
            [](const std::string& last) {
                return "the opposite of " + last + " card: high after low, and low after high";
            },
        .describe_foreseen =
            [](const Choice& choice) {
                return std::string(std::get<Card>(choice).rank < middle_rank ? "go low"
                                                                             : "go high");
            },
        .clues = {"Before each round, look at Pip's hand. Does it play its lowest, its highest, or "
                  "a middling card?",
                  "Call each of Tock's cards low, middling or high for the hand that it held, and "
                  "read them in threes.",
                  "Compare the rank of each of Echo's cards with the rank of yours from the round "
                  "before.",
                  "Compare the rank of Bramble's card with the last two played: after it wins, and "
                  "then otherwise."}};
    return rule_set;
}

}  // namespace arcade::duel
