// Cards on screen: a hand to pick from, and the two that were played.
#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/games/duel/view.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

constexpr Sizes held_width{8, 18, 32};
constexpr Sizes held_height{4, 5, 7};

struct SuitWords {
    const char* name;
    const char* symbol;
};

SuitWords words_for(Suit suit) {
    switch (suit) {
        case Suit::clubs: return {"clubs", "♣"};
        case Suit::diamonds: return {"diamonds", "♦"};
        case Suit::hearts: return {"hearts", "♥"};
        case Suit::spades: break;
    }
    return {"spades", "♠"};
}

/// At scale 0, the rank and suit are in two corners. Otherwise they are big, in the middle.
View card_view(const Context& context, Card card, Extent size, int scale, Style border) {
    const Style ink =
        card.suit == Suit::diamonds || card.suit == Suit::hearts ? style::bad : style::strong;
    const Span rank{rank_name(card), ink};
    const Span suit{words_for(card.suit).symbol, ink};
    if (!context.borders) return text({{"[", border}, rank, suit, {"]", border}});
    View face = column({left(text({rank, suit})), gap(unlimited), right(text({rank, suit}))});
    if (usable_scale(context, scale) > 0) {
        const bool is_tall = size.height > 4 * scale + 4;
        face = is_tall ? column({big(context, rank, scale), gap(), big(context, suit, scale)})
                       : row({big(context, rank, scale), space(scale), big(context, suit, scale)});
    }
    return min_size(size, boxed(max_size({unlimited, unlimited}, face), border));
}

class CardsView : public DuelView {
public:
    CardsView(const Rules& rules, Play play) : rules_(rules), play_(std::move(play)) {}

    Shortcuts shortcuts() override {
        return {note("←→", "move"),
                {key::enter, "play", [this] { play_(hand()[selected()]); }},
                note(held() > 1 ? "1-" + std::to_string(held()) : "1", "play that card")};
    }
    std::string help() const override {
        return "You and the Finch get five cards each from one deck, and each plays one a round. "
               "The higher rank wins. Aces are high, and suits do not count. After five rounds "
               "the whole deck is shuffled and dealt again.\n\n"
               "  From low to high: 2 3 4 5 6 7 8 9 10 J Q K A. So a Q beats a 10.\n\n"
               "The Finch's beak shows its rank: blue for a 2, through green, to red for an ace. "
               "Press a card's number, or click it.";
    }

    View picker(const Context& context) override {
        const Extent size{context.size(held_width), context.size(held_height)};
        Views cards;
        for (int place = 0; place < held(); ++place) {
            const Card card = std::get<Card>(hand()[place]);
            const bool is_selected = place == selected();
            const Style style = is_selected ? style::accent : style::dim;
            const std::string number = std::to_string(place + 1);
            const View under =
                selectable(text(is_selected ? "► " + number + " ◄" : "  " + number + "  ", style),
                           is_selected);
            if (place > 0) cards.push_back(space());
            cards.push_back(clickable(
                column({card_view(context, card, size, context.zoom, style), under}),
                [this, card] { play_(card); }, [this, place] { selected_ = place; }));
        }
        return row(cards);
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

    View picture(const Context& context, const Choice& choice,
                 const Choice* /*other*/) const override {
        const int scale = context.zoom == 0 ? 0 : context.size(art_scale);
        const Extent size = scale == 0 ? Extent{10, 6} : Extent{11 * scale, 7 * scale - 1};
        return card_view(context, std::get<Card>(choice), size, scale, {.colour = colour(choice)});
    }

    std::string caption(const Choice& choice) const override {
        const Card card = std::get<Card>(choice);
        return rank_name(card) + " of " + words_for(card.suit).name;
    }

    std::string token(const Choice& choice, bool /*is_big*/) const override {
        const Card card = std::get<Card>(choice);
        return rank_name(card) + words_for(card.suit).symbol;
    }

    std::string explain(const Round& round) const override {
        const std::string yours = rank_name(std::get<Card>(round.you));
        const std::string theirs = rank_name(std::get<Card>(round.finch));
        if (round.result == Result::tie) return "The ranks are the same.";
        return (round.result == Result::win ? yours + " beats " + theirs
                                            : theirs + " beats " + yours) +
               '.';
    }

private:
    const Choices& hand() const { return rules_.options(Side::you); }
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
        if (lower(name(card)) == lower(trim(text))) return card;
    }
    return quote(text) + " is not in your hand. Give a card's name, or its place.";
}

std::unique_ptr<DuelView> make_cards_view(const Rules& rules, const Play& play) {
    return std::make_unique<CardsView>(rules, play);
}

}  // namespace

const RuleSet& cards_rule_set() {
    static const RuleSet rule_set{
        .name = "cards",
        .title = "Cards",
        .in_brief = "Play one of your five cards. The higher rank wins.",
        .question = "Which card?",
        .how_to_type = "Type a card's name, such as QC, or its place in your hand, from 1.",
        .make_rules = make_cards,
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
            }};
    return rule_set;
}

}  // namespace arcade::duel
