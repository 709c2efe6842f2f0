// Fighters on screen: three attributes to adjust, and then their bars side by side.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/duel/view.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

constexpr int attribute_count = 3;
constexpr std::array<const char*, attribute_count> attribute_names{"strength", "agility", "health"};
constexpr std::array<const char*, attribute_count> comparatives{"stronger", "more agile",
                                                                "healthier"};
/// Red, green and blue, as the beak mixes them.
constexpr std::array<Shade, attribute_count> bar_shades{167, 71, 68};

/// Only an attribute that is the higher of the two is bright.
View attribute_bar(const Context& context, int attribute, int points, bool is_bright) {
    const Style style = is_bright ? style::strong : style::dim;
    const int scale = context.size({1, 2, 3});
    const View line = bar(context, scale * points, scale * fighter_points,
                          is_bright ? bar_shades[attribute] : shade::grey);
    return row({text(fmt::format("{:9}", capitalised(attribute_names[attribute])), style),
                column(Views(scale, line)), text(fmt::format("{:3}", points), style)});
}

/// "stronger and healthier".
std::string edge_over(const Fighter& fighter, const Fighter& other) {
    std::vector<std::string> ways;
    for (int attribute = 0; attribute < attribute_count; ++attribute) {
        if (fighter.points[attribute] > other.points[attribute])
            ways.emplace_back(comparatives[attribute]);
    }
    return listed(ways);
}

std::string wrong_total(const Fighter& fighter) {
    return "That is " + counted(fighter.total(), "point") + ". Use exactly 12.";
}

class FightersView : public DuelView {
public:
    explicit FightersView(Play play) : play_(std::move(play)) {}

    Shortcuts shortcuts() override {
        const Shortcut fight_now{key::enter, "fight", [this] { fight(); }};
        return {help_only(key_hint("←→", "attribute")), key_hint("↑↓ 0-9", "points"), fight_now};
    }
    std::string complaint() const override { return was_refused_ ? wrong_total(fighter_) : ""; }
    std::string help(const std::string& opponent) const override {
        return "Share 12 points among strength, agility and health. Whoever is higher in more of "
               "the three wins. " +
               capitalised(opponent) +
               "'s beak mixes its fighter's colours: red for strength, "
               "green for agility, blue for health.\n\n"
               "  5 4 3 beats 4 3 5, in strength and agility.\n\n"
               "Left and right choose an attribute. Up and down, a digit, or a click on an arrow "
               "set "
               "its points. Enter fights.";
    }

    View picker(const Context& context) override {
        Views parts;
        for (int attribute = 0; attribute < attribute_count; ++attribute)
            parts.insert(parts.end(),
                         {stepper(context, attribute),
                          min_width(context.has_art ? context.size({2, 2, 6}) : 1, {})});
        parts.push_back(button(
            context, fmt::format("{:^7}", spare() == 0 ? "Fight" : fmt::format("{} left", spare())),
            highlight_if(spare() == 0), [this] { fight(); }));
        return row(parts);
    }

    bool press(Key pressed) override {
        if (const auto step = direction(pressed)) {
            const int attribute = (selected_ + step->x + attribute_count) % attribute_count;
            set(attribute, fighter_.points[attribute] - step->y);
        } else if (const auto digit = digit_of(pressed)) {
            set(selected_, *digit);
            selected_ = (selected_ + 1) % attribute_count;
        } else {
            return false;
        }
        return true;
    }

    View picture(const Context& context, const Choice& choice, const Choice* other) const override {
        Views bars;
        for (int attribute = 0; attribute < attribute_count; ++attribute) {
            const int points = std::get<Fighter>(choice).points[attribute];
            const bool is_bright =
                other == nullptr || points > std::get<Fighter>(*other).points[attribute];
            bars.insert(bars.end(), {gap(1 + context.zoom),
                                     attribute_bar(context, attribute, points, is_bright)});
        }
        return top(column(bars));
    }

    int token_width() const override { return 7; }
    Token token(const Choice& choice) const override {
        return {{{fmt::format("{}", fmt::join(std::get<Fighter>(choice).points, "·"))}}};
    }

    std::string explain(const Round& round, const std::string& opponent) const override {
        const auto& yours = std::get<Fighter>(round.you);
        const auto& theirs = std::get<Fighter>(round.finch);
        if (yours == theirs) return "You built the same fighter.";
        const std::string your_edge = "You are " + edge_over(yours, theirs);
        const std::string its_edge = opponent + " is " + edge_over(theirs, yours) + '.';
        switch (round.result) {
            case Result::win: return your_edge + '.';
            case Result::loss: return capitalised(its_edge);
            case Result::tie: break;
        }
        return your_edge + ", and " + its_edge;
    }

private:
    int spare() const { return fighter_points - fighter_.total(); }

    /// With no points to spare, it takes them from the last attribute first, so that
    /// typing 6 6 0 keeps what has been typed.
    void set(int attribute, int points) {
        selected_ = attribute;
        was_refused_ = false;
        fighter_.points[attribute] = std::clamp(points, 0, fighter_points);
        for (int other = attribute_count - 1; other >= 0; --other) {
            const int excess = std::max(fighter_.total() - fighter_points, 0);
            if (other != attribute)
                fighter_.points[other] -= std::min(excess, fighter_.points[other]);
        }
    }

    void fight() {
        was_refused_ = fighter_.total() != fighter_points;
        if (!was_refused_) play_(fighter_);
    }

    /// "Strength ▼ 5 ▲".
    View stepper(const Context& context, int attribute) {
        const int points = fighter_.points[attribute];
        const bool selected = attribute == selected_;
        const auto sets = [&](int value, const View& view) {
            return clickable(view, [this, attribute, value] { set(attribute, value); });
        };
        const std::string name = capitalised(attribute_names[attribute]);
        const View title = text(context.has_art ? name : name.substr(0, 3), style::strong);
        const View face =
            row({selectable(title, selected), sets(points - 1, text(" ▼")),
                 text(fmt::format("{:^3}", points), style::strong), sets(points + 1, text("▲"))});
        const View roomy = min_size(
            {context.has_art ? context.size({14, 20, 27}) : 0, context.size({1, 1, 3})}, face);
        return sets(points, chip(context, roomy, selected ? shade::white : shade::light_tile,
                                 highlight_if(selected)));
    }

    Play play_;
    Fighter fighter_{{4, 4, 4}};
    int selected_ = 0;
    bool was_refused_ = false;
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
    static const RuleSet rule_set{
        .name = "fighters",
        .title = "Fighters",
        .in_brief = "Share out 12 points. Be higher in more attributes.",
        .question = "Strength, agility and health?",
        .how_to_type = "Type three numbers that add up to 12, such as 5 4 3.",
        .make_rules = make_fighters,
        .make_ladder_rules = make_fighters,
        .read = read_fighter,
        .make_view = make_fighters_view,
        .make_learner = make_fighters_learner,
        .describe_landmark = name,
        .describe_same_as = [](const std::string& last) { return last + " fighter"; },
        .describe_step_from =
            [](const std::string& last) {
                return last + " fighter with each number moved one place to the right";
            },
        .describe_foreseen = [](const Choice& choice) { return "pick " + name(choice); },
        .clues =
            {"Look for the fighter that Pip builds again and again.",
             "Read Tock's fighters in threes.",
             "Compare the numbers of each of Echo's fighters with yours from the round before.",
             "Compare Bramble's numbers with the last two fighters: after it wins, and then "
             "otherwise."}};
    return rule_set;
}

}  // namespace arcade::duel
