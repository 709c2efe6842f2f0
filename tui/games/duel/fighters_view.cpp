// Fighters on screen: attribute bars to adjust, and then to see compared.
#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/games/duel/view.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

constexpr int attribute_count = 3;
constexpr std::array<const char*, attribute_count> attribute_names{"strength", "agility", "health"};
constexpr std::array<Colour, attribute_count> bar_colours{colours::red, colours::green,
                                                          colours::blue};
constexpr std::array<Shade, attribute_count> bar_shades{160, 34, 33};

/// One point of a bar, so many columns wide.
Span point_mark(const Context& context, int attribute, bool is_spent, int width) {
    if (!context.has_tiles) {
        const Span mark =
            is_spent ? Span{"■", {.colour = bar_colours[attribute]}} : Span{"·", style::dim};
        return {mark.text + repeat(" ", width - 1), mark.style};
    }
    return {repeat(" ", width), {.paper = is_spent ? bar_shades[attribute] : shade::dark_tile}};
}

/// A pixel high for each point.
View tower(const Context& context, int attribute, int points, bool is_higher) {
    Bitmap bitmap(fighter_points, "----");
    std::fill(bitmap.end() - points, bitmap.end(), "####");
    const View label =
        text({{capitalised(attribute_names[attribute]).substr(0, 3) + ' ', style::dim},
              {std::to_string(points), is_higher ? style::good : style::strong},
              {is_higher ? "▲" : "", style::good}});
    const int scale = context.size(art_scale);
    return min_width(
        4 * scale + 3,
        column({sprite(bitmap, {{'#', bar_shades[attribute]}, {'-', shade::dark_tile}}, scale),
                label}));
}

View plain_bar(const Context& context, int attribute, int points, bool is_higher) {
    Spans bar;
    for (int point = 1; point <= fighter_points; ++point)
        bar.push_back(point_mark(context, attribute, point <= points, 1));
    return flush_left({text({{capitalised(attribute_names[attribute]) + ' ', style::dim},
                             {std::to_string(points), style::strong},
                             {is_higher ? " ▲" : "", style::good}}),
                       text(bar)});
}

std::string wrong_total(const Fighter& fighter) {
    return "That is " + counted(fighter.total(), "point") + ". Use exactly 12.";
}

class FightersView : public DuelView {
public:
    explicit FightersView(Play play) : play_(std::move(play)) {}

    Shortcuts shortcuts() override {
        const Shortcut fight_now{key::enter, "fight", [this] { fight(); }};
        return {unlisted(note("↑↓", "attribute")), note("←→ 0-9", "points"), fight_now};
    }
    std::string complaint() const override {
        if (was_refused_) return wrong_total(fighter_);
        return spare() > 0 ? counted(spare(), "point") + " left to spend." : "";
    }
    std::string help(const std::string& opponent) const override {
        return "Share 12 points among strength, agility and health. Whoever is higher in more of "
               "the three wins. " +
               capitalised(opponent) +
               "'s beak mixes its fighter's colours: red for strength, "
               "green for agility, blue for health.\n\n"
               "  5 4 3 beats 4 3 5, in strength and agility.\n\n"
               "Up and down choose an attribute. Left and right, a digit or a click set its "
               "points. Enter fights. The history writes 5 4 3 as 543.";
    }

    View picker(const Context& context) override {
        const View sliders = column({slider(context, 0), slider(context, 1), slider(context, 2)});
        return row(
            {sliders, space(3), button(context, "Fight", spare() == 0, [this] { fight(); })});
    }

    bool press(Key pressed) override {
        if (const auto step = direction(pressed)) {
            const int attribute = (selected_ + step->y + attribute_count) % attribute_count;
            set(attribute, fighter_.points[attribute] + step->x);
        } else if (const auto digit = digit_of(pressed)) {
            set(selected_, *digit);
            selected_ = (selected_ + 1) % attribute_count;
        } else {
            return false;
        }
        return true;
    }

    View picture(const Context& context, const Choice& choice, const Choice* other) const override {
        Views parts;
        for (int attribute = 0; attribute < attribute_count; ++attribute) {
            const int points = std::get<Fighter>(choice).points[attribute];
            const bool is_higher =
                other != nullptr && points > std::get<Fighter>(*other).points[attribute];
            parts.push_back(context.has_tiles ? tower(context, attribute, points, is_higher)
                                              : plain_bar(context, attribute, points, is_higher));
        }
        return context.has_tiles ? row(parts) : flush_left(parts);
    }

    Token token(const Choice& choice) const override {
        Token token;
        for (const int points : std::get<Fighter>(choice).points) {
            // With no spaces, a number of two digits has to be set apart.
            token.words.push_back({std::to_string(points), {.reverse = points > 9}});
        }
        return token;
    }

    std::string explain(const Round& round) const override {
        const auto& yours = std::get<Fighter>(round.you);
        const auto& theirs = std::get<Fighter>(round.finch);
        if (yours == theirs) return "You built the same fighter.";
        // With the same total, each is higher in something.
        return "You were higher in " + std::to_string(attributes_won(yours, theirs)) +
               ", and lower in " + std::to_string(attributes_won(theirs, yours)) + '.';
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

    View slider(const Context& context, int attribute) {
        const int points = fighter_.points[attribute];
        const bool selected = attribute == selected_;
        const Style style = selected ? style::accent : style::plain;
        const auto sets = [&](int value, const View& view) {
            return clickable(view, [this, attribute, value] { set(attribute, value); });
        };
        const View title =
            text((selected ? "► " : "  ") + capitalised(attribute_names[attribute]), style);
        Views parts{sets(points, min_size({11, 1}, left(selectable(title, selected)))),
                    sets(points - 1, text(" − ", style))};
        for (int point = 1; point <= fighter_points; ++point) {
            parts.push_back(
                sets(point, text({point_mark(context, attribute, point <= points,
                                             context.borders ? 2 + context.zoom : 1)})));
        }
        parts.push_back(sets(points + 1, text(" + ", style)));
        parts.push_back(min_size({3, 1}, right(text(std::to_string(points), style::strong))));
        return row(parts);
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
