// Cards on screen: a hand to pick from, and the two that were played.
#include "tui/curses/duel/view.hpp"

namespace arcade::curses {
namespace {

using duel::Card;

void draw_card(const Canvas& canvas, Card card, Style border) {
    const Canvas face = canvas.box(border);
    const bool red = card.suit == duel::Suit::diamonds || card.suit == duel::Suit::hearts;
    const Style ink = red ? style::bad : style::strong;
    const std::string suit = std::array{"♣", "♦", "♥", "♠"}[static_cast<int>(card.suit)];
    face.text({0, 0}, rank_name(card) + suit, ink);
    face.text_before({face.width(), face.height() - 1}, rank_name(card) + suit, ink);
}

class CardsView : public DuelView {
public:
    CardsView(const duel::Rules& rules, Play play) : rules_(rules), play_(std::move(play)) {}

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
            slot.on_click([this, number] { play_(number); });
        }
    }

    bool press(Key pressed) override {
        if (const auto step = direction(pressed)) {
            selected_ = (selected() + step->x + held()) % held();
        } else if (is_pick(pressed)) {
            play_(std::to_string(selected() + 1));
        } else if (pressed >= '1' && pressed <= '9') {
            play_(std::to_string(pressed - '0'));
        } else {
            return false;
        }
        return true;
    }

    void draw_choice(const Canvas& canvas, const duel::Choice& choice,
                     const duel::Choice* /*other*/) const override {
        draw_card(canvas.middle(10, 6), std::get<Card>(choice), {.colour = colour(choice)});
    }

    std::string label(const duel::Choice& choice) const override {
        const Card card = std::get<Card>(choice);
        return rank_name(card) + " of " +
               std::array{"clubs", "diamonds", "hearts", "spades"}[static_cast<int>(card.suit)];
    }

    std::string explain(const duel::Round& round) const override {
        const std::string yours = rank_name(std::get<Card>(round.you));
        const std::string theirs = rank_name(std::get<Card>(round.finch));
        if (round.result == duel::Result::tie) return "The ranks are the same.";
        return (round.result == duel::Result::win ? yours + " beats " + theirs
                                                  : theirs + " beats " + yours) +
               '.';
    }

private:
    const duel::Choices& hand() const { return rules_.options(duel::Side::you); }
    int held() const { return static_cast<int>(hand().size()); }
    int selected() const { return std::min(selected_, held() - 1); }

    const duel::Rules& rules_;
    Play play_;
    int selected_ = 0;
};

}  // namespace

std::unique_ptr<DuelView> make_cards_view(const duel::Rules& rules, const DuelView::Play& play) {
    return std::make_unique<CardsView>(rules, play);
}

}  // namespace arcade::curses
