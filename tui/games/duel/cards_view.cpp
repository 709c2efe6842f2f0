// The user interface of the cards duel: its view, which shows the player's hand and the two cards
// that were played, its parser for typed choices, and its wording.
#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/duel/view.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

const char* suit_symbol(Suit suit) {
    switch (suit) {
        case Suit::clubs: return "♣";
        case Suit::diamonds: return "♦";
        case Suit::hearts: return "♥";
        case Suit::spades: break;
    }
    return "♠";
}

/// Returns the text style for a card, which is red for diamonds and hearts.
Style card_style(Card card) {
    return card.suit == Suit::diamonds || card.suit == Suit::hearts ? style::bad : style::strong;
}

/// Returns the picture of a card, with its rank in the middle and its suit in two corners.
View card_view(const Context& context, Card card, Shade background) {
    const int scale = context.size(art_scale);
    const View suit =
        big_text(context, {suit_symbol(card.suit), card_style(card)}, context.zoom / 2);
    const View rank = big_text(context, {rank_name(card), card_style(card)}, scale);
    const View face = column({left(suit), gap(unlimited), rank, gap(unlimited), right(suit)});
    const Extent size{.width = context.size({11, 20, 30}), .height = picture_rows(context)};
    return card_tile(context, face, size, background);
}

/// Shows the player's hand, and lets them play a card by its number, the arrows or a click.
class CardsView : public DuelView {
public:
    CardsView(const Rules& rules, PlayChoice play) : rules_(rules), play_(std::move(play)) {}

    Shortcuts shortcuts() override {
        const Action play_selected = [this] { play_(hand()[selected()]); };
        const std::string number_keys =
            cards_in_hand() > 1 ? "1-" + std::to_string(cards_in_hand()) : "1";
        const Shortcut play_by_number = help_only(key_hint(number_keys, "play that card"));
        if (cards_in_hand() == 1) return {{key::enter, "play now", play_selected}, play_by_number};
        return {key_hint("←→", "move"), {key::enter, "play", play_selected}, play_by_number};
    }
    std::string help(const std::string& opponent) const override {
        return "You and " + opponent +
               " each get five cards, and play one card in each round. "
               "The higher rank wins. Aces are high, and suits do not count. "
               "Your last card is played for you, and then new cards are dealt.\n\n"
               "  Low to high: 2 3 4 5 6 7 8 9 10 J Q K A\n\n" +
               capitalised(opponent) +
               "'s beak shows its rank: blue for a 2, through green, to red for an ace. "
               "To play a card, press the key shown at its left, or click it.";
    }

    View picker(const Context& context) override {
        const Choices cards = hand();
        const View spacer = min_width(context.size({1, 2, 2}), {});
        Views parts;
        for (int position = 0; position < std::ssize(cards); ++position) {
            if (position > 0) parts.push_back(spacer);
            parts.push_back(card_button(context, cards[position], position));
        }
        if (cards.size() == 1)
            parts.push_back(text("  Your last card is played for you.", style::dim));
        return left(row(parts));
    }

    bool press(Key pressed) override {
        const int card_number = digit_of(pressed).value_or(0);
        if (const auto step = direction(pressed)) {
            selected_ = (selected() + step->x + cards_in_hand()) % cards_in_hand();
        } else if (card_number >= 1 && card_number <= cards_in_hand()) {
            play_(hand()[card_number - 1]);
        } else {
            return false;
        }
        return true;
    }

    View picture(const Context& context, const Choice& choice,
                 const Choice* opposing) const override {
        const Card card = std::get<Card>(choice);
        const bool is_beaten = opposing != nullptr && std::get<Card>(*opposing).rank > card.rank;
        return card_view(context, card, is_beaten ? shade::pale_grey : shade::white);
    }

    std::string caption(const Choice& choice) const override { return words::full_name(choice); }

    int tile_width() const override { return 5; }
    ChoiceTile choice_tile(const Choice& choice) const override {
        const Card card = std::get<Card>(choice);
        return {.abbreviation = {rank_name(card) + suit_symbol(card.suit), card_style(card)}};
    }

    std::string explain(const Round& round, const std::string& /*opponent*/) const override {
        const std::string yours = words::full_rank_name(std::get<Card>(round.you));
        const std::string theirs = words::full_rank_name(std::get<Card>(round.finch));
        switch (round.result) {
            case Result::win: return "Your " + yours + " beats its " + theirs + '.';
            case Result::loss: return "Its " + theirs + " beats your " + yours + '.';
            case Result::tie: break;
        }
        return "The ranks are the same.";
    }

private:
    /// Returns the player's cards in the order in which they are shown.
    Choices hand() const { return sorted_by_rank(rules_.options(Side::you)); }
    int cards_in_hand() const { return static_cast<int>(hand().size()); }
    /// Returns the position of the selected card, counting from 0.
    int selected() const { return std::min(selected_, cards_in_hand() - 1); }

    /// Returns the button for the card at this position in the hand. Hovering over the button
    /// selects the card, and clicking plays it.
    View card_button(const Context& context, const Choice& card, int position) {
        const bool is_selected = position == selected();
        const View number =
            selectable(text(std::to_string(position + 1) + "  ", style::dim), is_selected);
        const View name = big_text(context, choice_tile(card).abbreviation, context.zoom / 2);
        const View face =
            chip(context, row({number, min_width(context.size({3, 7, 15}), right(name))}),
                 is_selected ? shade::amber : shade::white, highlight_if(is_selected));
        const Action on_click = [this, card] { play_(card); };
        const Action on_hover = [this, position] { selected_ = position; };
        return clickable(face, on_click, on_hover);
    }

    const Rules& rules_;
    PlayChoice play_;
    /// The position that was last selected. It may be past the end of a hand that has shrunk since,
    /// so read it through selected().
    int selected_ = 0;
};

/// Returns the words for a card in a rival's pattern. The rival may not hold that exact card, so
/// the words describe which card of its hand it plays.
std::string describe_pattern_card(const Choice& choice) {
    const int rank = std::get<Card>(choice).rank;
    if (rank == middle_rank) return "its card nearest to 8";
    return rank < middle_rank ? "its lowest card" : "its highest card";
}

/// Returns the words that follow "I knew you'd" when the Finch has predicted the player's card.
std::string describe_predicted_card(const Choice& choice) {
    return std::get<Card>(choice).rank < middle_rank ? "go low" : "go high";
}

/// Parses a card's short name, its full name, or its number in the hand as dealt. Returns an error
/// message if the text names no card in the hand.
ParsedChoice parse_card(std::string_view text, const Choices& hand) {
    if (const auto number = parse_int(text)) {
        if (*number >= 1 && *number <= std::ssize(hand)) return hand[*number - 1];
        const std::string only = std::ssize(hand) < hand_size ? "only " : "";
        return "Your hand has " + only + counted(std::ssize(hand), "card") + '.';
    }
    const std::string typed = lower(trim(text));
    for (const Choice& card : hand) {
        if (typed == lower(name(card)) || typed == words::full_name(card)) return card;
    }
    return quote(text) + " is not in your hand. Give a card's name, or its place.";
}

std::unique_ptr<DuelView> make_cards_view(const Rules& rules, const PlayChoice& play) {
    return std::make_unique<CardsView>(rules, play);
}

}  // namespace

Choices sorted_by_rank(Choices cards) {
    std::ranges::stable_sort(cards, {},
                             [](const Choice& card) { return std::get<Card>(card).rank; });
    return cards;
}

const RuleSet& cards_rule_set() {
    static const RuleSet rule_set{
        .name = "cards",
        .title = "Cards",
        .summary = "Play one of your five cards. The higher rank wins.",
        .prompt = "Which card?",
        .input_help =
            "Type a card's name, such as QC or queen of clubs, or its number in brackets.",
        .make_rules = make_cards,
        .make_ladder_rules = make_balanced_cards,
        .parse_choice = parse_card,
        .make_view = make_cards_view,
        .make_learner = make_cards_learner,
        .describe_pattern_choice = describe_pattern_card,
        .describe_same_as =
            [](const std::string& whose_last) {
                return "the card nearest in rank to " + whose_last + " one";
            },
        .describe_transformed =
            [](const std::string& whose_last) {
                return "the opposite of " + whose_last +
                       " card: high after low, and low after high";
            },
        .describe_predicted = describe_predicted_card,
        .clues = {"Before each round, look at Pip's hand. "
                  "Does it play its lowest, its highest, or a middling card?",
                  "Call each of Tock's cards low, middling or high for the hand that it held, "
                  "and read them in threes.",
                  "Compare the rank of each of Echo's cards "
                  "with the rank of yours from the round before.",
                  "Compare the rank of Bramble's card with the last two played: "
                  "after it wins, and then otherwise."}};
    return rule_set;
}

}  // namespace arcade::duel
