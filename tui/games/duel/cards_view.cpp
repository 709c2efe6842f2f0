// Cards on screen: a hand to pick from, and the two that were played.
#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/curses/widgets/big.hpp"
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

bool is_red(Card card) {
    return card.suit == Suit::diamonds || card.suit == Suit::hearts;
}

Bitmap drawing_of(Suit suit) {
    // clang-format off
    Bitmap all{"..###.. ...#... .##.##. ...#...",
               "..###.. ..###.. ####### ..###..",
               "##.#.## .#####. ####### .#####.",
               "####### ####### ####### #######",
               "##.#.## .#####. .#####. #######",
               "...#... ..###.. ..###.. .#.#.#.",
               "..###.. ...#... ...#... ..###.."};
    // clang-format on
    const std::size_t place = std::string_view("CDHS").find(static_cast<char>(suit));
    for (std::string& line : all) line = std::string(split(line).at(place));
    return all;
}

/// At scale 0 it is all text. Otherwise its suit is drawn, if there are tiles.
View card_view(const Context& context, Card card, int scale, bool is_lit) {
    constexpr Shade red_ink = 160;
    constexpr Shade card_paper = 253;
    constexpr Shade lit_paper = 229;
    Style ink = is_red(card) ? style::bad : style::strong;
    if (context.has_tiles) ink.ink = is_red(card) ? red_ink : shade::black;
    const Span rank{rank_name(card), ink};
    const Span suit{words_for(card.suit).symbol, ink};
    const Shade paper = is_lit ? lit_paper : card_paper;
    const Style border = is_lit ? style::accent : style::dim;

    if (!context.borders) {
        if (context.has_tiles) return painted(padded(text({rank, suit}), 1), paper);
        return text({{"[", border}, rank, suit, {"]", border}});
    }
    if (!context.has_tiles) {
        const View face =
            column({left(text({rank})), gap(unlimited), text({suit}), gap(unlimited)});
        return min_size(scale == 0 ? Extent{5, 4} : Extent{7, 6}, boxed(face, border));
    }
    if (scale == 0)
        return painted(
            min_size({5, 4}, column({left(text({{" "}, rank})), text({suit}), gap(unlimited)})),
            paper);
    return min_size({9 * scale, 6 * scale}, {}).drawn_by([=](const Canvas& canvas) {
        canvas.paint(paper);
        paint(canvas, {scale, 4 * scale}, drawing_of(card.suit), {{'#', ink.ink}}, scale);
        if (scale == 1) {
            canvas.write({1, 0}, {rank, suit});
        } else {
            canvas.mark_big(rank.text);
            paint(canvas, {scale, scale - 1}, lettering(rank.text), {{'#', ink.ink}}, scale - 1);
        }
    });
}

class CardsView : public DuelView {
public:
    CardsView(const Rules& rules, Play play) : rules_(rules), play_(std::move(play)) {}

    Shortcuts shortcuts() override {
        return {unlisted(note("←→", "move")),
                {key::enter, "play", [this] { play_(hand()[selected()]); }},
                note(held() > 1 ? "1-" + std::to_string(held()) : "1", "that card")};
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
        for (int place = 0; place < held(); ++place) {
            const Card card = std::get<Card>(hand()[place]);
            const bool is_selected = place == selected();
            const Style style = is_selected ? style::accent : style::dim;
            const std::string number = std::to_string(place + 1);
            const View under = selectable(
                text(is_selected ? " " + number + "►" : " " + number + " ", style), is_selected);
            const View face = card_view(context, card, context.zoom, is_selected);
            if (place > 0) cards.push_back(space(context.borders ? 1 + context.zoom : 1));
            cards.push_back(clickable(
                row({min_width(3, under), face}), [this, card] { play_(card); },
                [this, place] { selected_ = place; }));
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
        return column({card_view(context, std::get<Card>(choice), context.size(art_scale), false),
                       text(caption(choice))});
    }

    std::string caption(const Choice& choice) const override {
        const Card card = std::get<Card>(choice);
        return rank_name(card) + " of " + words_for(card.suit).name;
    }

    Token token(const Choice& choice) const override {
        const Card card = std::get<Card>(choice);
        const Style ink = is_red(card) ? Style{.tone = Tone::bad} : style::plain;
        return {{{rank_name(card), style::strong}, {words_for(card.suit).symbol, ink}}};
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
        .make_ladder_rules = make_close_cards,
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
