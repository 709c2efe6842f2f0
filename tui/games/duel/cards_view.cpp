// Cards on screen: a hand to pick from, and the two that were played.
#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/games/duel/view.hpp"

namespace arcade::duel {
using namespace curses;
namespace {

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

std::string no_such_place(const Choices& hand) {
    const char* only = std::ssize(hand) < hand_size ? "only " : "";
    return std::string("Your hand has ") + only + counted(std::ssize(hand), "card") + '.';
}

void draw_card(const Canvas& canvas, Card card, Style border) {
    const Canvas face = canvas.box(border);
    const bool red = card.suit == Suit::diamonds || card.suit == Suit::hearts;
    const Style ink = red ? style::bad : style::strong;
    const std::string suit = words_for(card.suit).symbol;
    face.text({0, 0}, rank_name(card) + suit, ink);
    face.text_before({face.width(), face.height() - 1}, rank_name(card) + suit, ink);
}

class CardsView : public DuelView {
public:
    CardsView(const Rules& rules, Play play) : rules_(rules), play_(std::move(play)) {}

    KeyHints keys() const override {
        return {{"←→", "move"},
                {"Enter", "play", key::enter},
                {held() > 1 ? "1-" + std::to_string(held()) : "1", "play that card"}};
    }
    std::string help() const override {
        return "You and the Finch get five cards each from one deck, and each plays one a round. "
               "The higher rank wins. Aces are high, and suits do not count. After five rounds "
               "the whole deck is shuffled and dealt again.\n\n"
               "  From low to high: 2 3 4 5 6 7 8 9 10 J Q K A. So a Q beats a 10.\n\n"
               "The Finch's beak shows its rank: blue for a 2, through green, to red for an ace. "
               "Press a card's number, or click it.";
    }

    void draw_picker(const Canvas& canvas) override {
        constexpr int width = 8;
        const Canvas row = canvas.middle(held() * (width + 1) - 1, 5);
        for (int place = 0; place < held(); ++place) {
            const Canvas slot = row.part({place * (width + 1), 0, width, 5});
            const bool is_selected = place == selected();
            const std::string number = std::to_string(place + 1);
            draw_card(slot.part({0, 0, width, 4}), std::get<Card>(hand()[place]),
                      is_selected ? style::accent : style::dim);
            slot.centred(4, is_selected ? "► " + number + " ◄" : number,
                         is_selected ? style::accent : style::dim);
            slot.on_click([this, place] { play_(hand()[place]); });
        }
    }

    bool press(Key pressed) override {
        if (const auto step = direction(pressed)) {
            selected_ = (selected() + step->x + held()) % held();
        } else if (is_pick(pressed)) {
            play_(hand()[selected()]);
        } else if (pressed >= '1' && static_cast<int>(pressed - '0') <= held()) {
            play_(hand()[pressed - '1']);
        } else {
            return false;
        }
        return true;
    }

    void draw_choice(const Canvas& canvas, const Choice& choice,
                     const Choice* /*other*/) const override {
        draw_card(canvas.middle(10, 6), std::get<Card>(choice), {.colour = colour(choice)});
    }

    std::string label(const Choice& choice) const override {
        const Card card = std::get<Card>(choice);
        return rank_name(card) + " of " + words_for(card.suit).name;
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

Reading read_card(std::string_view text, const Choices& hand) {
    if (const auto place = parse_int(text)) {
        if (*place >= 1 && *place <= std::ssize(hand)) return hand[*place - 1];
        return no_such_place(hand);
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
    static const RuleSet rule_set{.name = "cards",
                                  .title = "Cards",
                                  .in_brief = "Play one of your five cards. The higher rank wins.",
                                  .question = "Which card?",
                                  .make_rules = make_cards,
                                  .read = read_card,
                                  .make_view = make_cards_view};
    return rule_set;
}

}  // namespace arcade::duel
