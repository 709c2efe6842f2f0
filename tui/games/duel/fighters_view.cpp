// Fighters on screen: attribute bars to adjust, and then to see compared.
#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/games/duel/view.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {
using namespace curses;
namespace {

constexpr int attribute_count = 3;
constexpr std::array<const char*, attribute_count> names{"strength", "agility", "health"};
constexpr std::array<Colour, attribute_count> bar_colours{colours::red, colours::green,
                                                          colours::blue};

Spans bar(int attribute, int points, int columns_each) {
    const std::string gap = repeat(" ", columns_each - 1);
    return {{repeat("■" + gap, points), {.colour = bar_colours[attribute]}},
            {repeat("·" + gap, fighter_points - points), style::dim}};
}

std::string wrong_total(const Fighter& fighter) {
    return "That is " + counted(fighter.total(), "point") + ". Use exactly 12.";
}

class FightersView : public DuelView {
public:
    explicit FightersView(Play play) : play_(std::move(play)) {}

    KeyHints keys() const override {
        return {{"↑↓", "attribute"}, {"←→ 0-9", "points"}, {"Enter", "fight", key::enter}};
    }
    std::string help() const override {
        return "Share 12 points among strength, agility and health. Whoever is higher in more of "
               "the three wins. The Finch's beak mixes its fighter's colours: red for strength, "
               "green for agility, blue for health.\n\n"
               "  5 4 3 beats 4 3 5: it has more strength and more agility.\n\n"
               "Up and down choose an attribute. Left and right, a digit or a click set its "
               "points. Enter fights.";
    }

    void draw_picker(const Canvas& canvas) override {
        const Canvas area = canvas.middle(62, 5);
        for (int attribute = 0; attribute < attribute_count; ++attribute) {
            draw_slider(area.part({0, 1 + attribute, 46, 1}), attribute);
        }
        const int spare = fighter_points - fighter_.total();
        area.text(
            {15, 4},
            spare == 0 ? "All 12 points are spent" : counted(spare, "point") + " left to spend",
            spare == 0 ? style::dim : style::warm);
        draw_button(area.part({48, 1, 13, 3}), "Fight", spare == 0, [this] { play_(fighter_); });
    }

    bool press(Key pressed) override {
        if (const auto step = direction(pressed)) {
            const int attribute = (selected_ + step->y + attribute_count) % attribute_count;
            set(attribute, fighter_.points[attribute] + step->x);
        } else if (pressed >= '0' && pressed <= '9') {
            set(selected_, static_cast<int>(pressed - '0'));
            selected_ = (selected_ + 1) % attribute_count;
        } else if (is_pick(pressed)) {
            play_(fighter_);
        } else {
            return false;
        }
        return true;
    }

    void draw_choice(const Canvas& canvas, const Choice& choice,
                     const Choice* other) const override {
        for (int attribute = 0; attribute < attribute_count; ++attribute) {
            const int points = std::get<Fighter>(choice).points[attribute];
            canvas.text({1, 2 * attribute},
                        capitalised(names[attribute]) + ' ' + std::to_string(points));
            canvas.text({1, 2 * attribute + 1}, bar(attribute, points, 1));
            if (other != nullptr && points > std::get<Fighter>(*other).points[attribute]) {
                canvas.text({15, 2 * attribute + 1}, "▲ higher", style::good);
            }
        }
    }

    std::string explain(const Round& round) const override {
        const auto& yours = std::get<Fighter>(round.you);
        const auto& theirs = std::get<Fighter>(round.finch);
        return "You were higher in " + std::to_string(attributes_won(yours, theirs)) +
               ", and the Finch in " + std::to_string(attributes_won(theirs, yours)) + '.';
    }

private:
    /// With no points to spare, it takes them from the last attribute first, so that
    /// typing 6 6 0 keeps what has been typed.
    void set(int attribute, int points) {
        selected_ = attribute;
        fighter_.points[attribute] = std::clamp(points, 0, fighter_points);
        for (int other = attribute_count - 1; other >= 0; --other) {
            const int excess = std::max(fighter_.total() - fighter_points, 0);
            if (other != attribute)
                fighter_.points[other] -= std::min(excess, fighter_.points[other]);
        }
    }

    void draw_slider(const Canvas& row, int attribute) {
        const int points = fighter_.points[attribute];
        const bool selected = attribute == selected_;
        const Style style = selected ? style::accent : style::plain;
        const auto setter = [&](int x, int width, int value) {
            row.part({x, 0, width, 1}).on_click([this, attribute, value] {
                set(attribute, value);
            });
        };
        row.text({0, 0}, (selected ? "► " : "  ") + capitalised(names[attribute]), style);
        row.text({12, 0}, "−", style);
        row.text({15, 0}, bar(attribute, points, 2));
        row.text({40, 0}, "+", style);
        row.text_before({45, 0}, std::to_string(points), style::strong);
        setter(0, 11, points);
        setter(11, 3, points - 1);
        setter(39, 3, points + 1);
        for (int value = 1; value <= fighter_points; ++value) setter(13 + 2 * value, 2, value);
    }

    Play play_;
    Fighter fighter_{{4, 4, 4}};
    int selected_ = 0;
};

Reading read_fighter(std::string_view text, const Choices& /*fighters*/) {
    const auto words = split(text, " \t,");
    Fighter fighter;
    if (words.size() != fighter.points.size()) {
        return "Type three numbers, for strength, agility and health: 5 4 3.";
    }
    for (std::size_t at = 0; at < words.size(); ++at) {
        const int points = parse_int(words[at]).value_or(-1);
        if (points < 0 || points > fighter_points) {
            return quote(words[at]) + " is not a whole number from 0 to 12.";
        }
        fighter.points[at] = points;
    }
    if (fighter.total() == fighter_points) return fighter;
    return wrong_total(fighter);
}

std::unique_ptr<DuelView> make_fighters_view(const Rules& /*rules*/, const Play& play) {
    return std::make_unique<FightersView>(play);
}

}  // namespace

const RuleSet& fighters_rule_set() {
    static const RuleSet rule_set{.name = "fighters",
                                  .title = "Fighters",
                                  .in_brief = "Share out 12 points. Be higher in more attributes.",
                                  .question = "Strength, agility and health?",
                                  .make_rules = make_fighters,
                                  .read = read_fighter,
                                  .make_view = make_fighters_view};
    return rule_set;
}

}  // namespace arcade::duel
