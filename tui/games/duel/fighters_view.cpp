// The user interface of the fighters duel: its view, in which the player adjusts three attributes
// and sees them compared as bars, its parser for typed choices, and its wording.
#include <numeric>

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
constexpr std::array<const char*, attribute_count> attribute_comparatives{"stronger", "more agile",
                                                                          "healthier"};
/// The colours of the attributes' bars, as numbers in xterm's 256-colour palette. They match the
/// red, green and blue that the beak mixes to show a fighter.
constexpr Shade strength_red = 167;
constexpr Shade agility_green = 71;
constexpr Shade health_blue = 68;
constexpr std::array<Shade, attribute_count> bar_shades{strength_red, agility_green, health_blue};

/// Returns the row for one attribute of a fighter: its name, a bar, and its points. The row is grey
/// unless `is_bright` is true.
View attribute_bar(const Context& context, int attribute, int points, bool is_bright) {
    const Style style = is_bright ? style::strong : style::dim;
    const int scale = context.size({1, 2, 3});
    const View bar_row = bar(context, scale * points, scale * fighter_points,
                             is_bright ? bar_shades[attribute] : shade::grey);
    const View title = text(fmt::format("{:9}", capitalised(attribute_names[attribute])), style);
    const View thick_bar = column(Views(scale, bar_row));
    const View number = text(fmt::format("{:3}", points), style);
    return row({title, thick_bar, number});
}

/// Returns the ways in which `fighter` is better than `other`, such as "stronger and healthier".
std::string describe_advantages(const Fighter& fighter, const Fighter& other) {
    std::vector<std::string> advantages;
    for (int attribute = 0; attribute < attribute_count; ++attribute) {
        if (fighter.points[attribute] > other.points[attribute])
            advantages.emplace_back(attribute_comparatives[attribute]);
    }
    return listed(advantages);
}

std::string wrong_total_message(const Fighter& fighter) {
    return "That is " + counted(fighter.total(), "point") + ". Use exactly 12.";
}

/// Lets the player build a fighter by sharing points among its three attributes.
class FightersView : public DuelView {
public:
    explicit FightersView(PlayChoice play) : play_(std::move(play)) {}

    Shortcuts shortcuts() override {
        const Shortcut fight_now{key::enter, "fight", [this] { fight(); }};
        return {help_only(key_hint("←→", "attribute")), key_hint("↑↓ 0-12", "points"), fight_now};
    }
    std::string error_message() const override {
        return was_refused_ ? wrong_total_message(fighter_) : "";
    }
    std::string help(const std::string& opponent) const override {
        return "Share 12 points among strength, agility and health. "
               "Whoever is higher in more of the three wins. " +
               capitalised(opponent) +
               "'s beak mixes its fighter's colours: "
               "red for strength, green for agility, blue for health.\n\n"
               "  5 4 3 beats 4 3 5, in strength and agility.\n\n"
               "Type three numbers with spaces between them, such as 10 1 1, and press Enter. "
               "Or choose an attribute with ← and →, and change it with ↑ and ↓.";
    }

    View picker(const Context& context) override {
        const View spacer = min_width(context.has_art ? context.size({2, 2, 6}) : 1, {});
        Views parts;
        for (int attribute = 0; attribute < attribute_count; ++attribute) {
            if (attribute > 0) parts.push_back(spacer);
            parts.push_back(stepper(context, attribute));
        }
        const bool is_ready = unspent_points() == 0;
        const std::string button_text =
            is_ready ? "Fight" : fmt::format("{} left", unspent_points());
        const View fight_button = button(context, fmt::format("{:^7}", button_text),
                                         highlight_if(is_ready), [this] { fight(); });
        // In a small window, the attributes' names fill the row, so the button goes below them.
        if (!context.has_art) return column({row(parts), fight_button});
        return row({row(parts), spacer, fight_button});
    }

    bool press(Key pressed) override {
        if (const auto step = direction(pressed)) {
            const int attribute =
                (selected_attribute_ + step->x + attribute_count) % attribute_count;
            // Screen rows count downwards, so subtracting makes the Up key add a point.
            adjust_points(attribute, fighter_.points[attribute] - step->y);
        } else if (const auto digit = digit_of(pressed)) {
            type_digit(*digit);
        } else if ((pressed == ' ' || pressed == ',') && is_between_numbers()) {
            can_extend_number_ = false;
        } else {
            return false;
        }
        return true;
    }

    View picture(const Context& context, const Choice& choice,
                 const Choice* opposing) const override {
        Views bars;
        for (int attribute = 0; attribute < attribute_count; ++attribute) {
            const int points = std::get<Fighter>(choice).points[attribute];
            // After the reveal, only an attribute that beats the opposing fighter's is bright.
            const bool is_bright =
                opposing == nullptr || points > std::get<Fighter>(*opposing).points[attribute];
            bars.push_back(gap(1 + context.zoom));
            bars.push_back(attribute_bar(context, attribute, points, is_bright));
        }
        return top(column(bars));
    }

    int tile_width() const override { return 7; }
    ChoiceTile choice_tile(const Choice& choice) const override {
        const auto& fighter = std::get<Fighter>(choice);
        return {.abbreviation = {fmt::format("{}", fmt::join(fighter.points, "·"))}};
    }

    std::string explain(const Round& round, const std::string& opponent) const override {
        const auto& yours = std::get<Fighter>(round.you);
        const auto& theirs = std::get<Fighter>(round.finch);
        if (yours == theirs) return "You built the same fighter.";
        const std::string your_advantages = "You are " + describe_advantages(yours, theirs);
        const std::string its_advantages =
            opponent + " is " + describe_advantages(theirs, yours) + '.';
        switch (round.result) {
            case Result::win: return your_advantages + '.';
            case Result::loss: return capitalised(its_advantages);
            case Result::tie: break;
        }
        return your_advantages + ", and " + its_advantages;
    }

private:
    int unspent_points() const { return fighter_points - fighter_.total(); }

    /// Selects an attribute and sets its points. If the total is then too high, takes the excess
    /// from the other attributes, last first, so that typing 6 6 0 keeps the digits typed so far.
    void set_points(int attribute, int points) {
        selected_attribute_ = attribute;
        was_refused_ = false;
        fighter_.points[attribute] = std::clamp(points, 0, fighter_points);
        for (int other = attribute_count - 1; other >= 0; --other) {
            const int excess = std::max(fighter_.total() - fighter_points, 0);
            if (other != attribute)
                fighter_.points[other] -= std::min(excess, fighter_.points[other]);
        }
    }

    /// Sets an attribute's points for an arrow key or a click. The next digit starts a new number.
    void adjust_points(int attribute, int points) {
        typed_numbers_.clear();
        set_points(attribute, points);
    }

    /// Returns true if the player has typed some of a fighter's three numbers, but not all.
    bool is_between_numbers() const {
        return !typed_numbers_.empty() && std::ssize(typed_numbers_) < attribute_count;
    }

    /// Handles a typed digit. A digit straight after a 1 makes 10, 11 or 12, if the numbers typed
    /// so far leave enough points. So 1020 is read as 10 2 0, but 912 is read as 9 1 2.
    void type_digit(int digit) {
        constexpr int ten = 10;
        const int typed_total = std::accumulate(typed_numbers_.begin(), typed_numbers_.end(), 0);
        const bool follows_one =
            can_extend_number_ && !typed_numbers_.empty() && typed_numbers_.back() == 1;
        const bool follows_two_digits =
            can_extend_number_ && typed_numbers_.size() == 1 && typed_total >= ten;
        if (follows_one && typed_total - 1 + ten + digit <= fighter_points) {
            replace_last_number(ten + digit);
        } else if (follows_two_digits && typed_total + digit > fighter_points) {
            // The digits 129 looked like 12 at first, but they can only mean 1 2 9.
            replace_last_number(1);
            enter_number(typed_total - ten);
            enter_number(digit);
        } else {
            enter_number(digit);
        }
        can_extend_number_ = true;
    }

    /// Gives a typed number to the selected attribute, and selects the next attribute.
    void enter_number(int points) {
        if (!is_between_numbers()) typed_numbers_.clear();
        typed_numbers_.push_back(points);
        set_points(selected_attribute_, points);
        selected_attribute_ = (selected_attribute_ + 1) % attribute_count;
    }

    /// Changes the number that was typed last.
    void replace_last_number(int points) {
        typed_numbers_.pop_back();
        selected_attribute_ = (selected_attribute_ + attribute_count - 1) % attribute_count;
        enter_number(points);
    }

    /// Plays the fighter if all its points are spent. Otherwise shows an error message.
    void fight() {
        typed_numbers_.clear();
        was_refused_ = fighter_.total() != fighter_points;
        if (!was_refused_) play_(fighter_);
    }

    /// Returns the control for one attribute, which looks like "Strength ▼ 5 ▲". A click on an
    /// arrow changes the points, and a click anywhere else only selects the attribute.
    View stepper(const Context& context, int attribute) {
        const int points = fighter_.points[attribute];
        const bool is_selected = attribute == selected_attribute_;
        const auto click_to_set = [&](int new_points, const View& view) {
            return clickable(
                view, [this, attribute, new_points] { adjust_points(attribute, new_points); });
        };
        const std::string name = capitalised(attribute_names[attribute]);
        const View title = text(name, style::strong);
        const View down_arrow = click_to_set(points - 1, text(" ▼"));
        const View number = text(fmt::format("{:^3}", points), style::strong);
        const View up_arrow = click_to_set(points + 1, text("▲"));
        const View face = row({selectable(title, is_selected), down_arrow, number, up_arrow});

        const Extent size{.width = context.has_art ? context.size({14, 20, 27}) : 0,
                          .height = context.size({1, 1, 3})};
        const Shade background = is_selected ? shade::white : shade::light_tile;
        return click_to_set(
            points, chip(context, min_size(size, face), background, highlight_if(is_selected)));
    }

    PlayChoice play_;
    /// The fighter that the player is building. It carries over from one round to the next.
    Fighter fighter_{.points = {4, 4, 4}};
    /// The index of the attribute that the keys change.
    int selected_attribute_ = 0;
    /// The numbers that the player has typed for this fighter, since the last arrow key or click.
    std::vector<int> typed_numbers_;
    /// True if the next digit may belong to the last typed number. A space or comma makes it false.
    bool can_extend_number_ = false;
    /// True if the player tried to fight with points unspent, and has changed nothing since.
    bool was_refused_ = false;
};

/// Parses a fighter's three numbers, such as "5 4 3". Returns an error message unless they are
/// valid and add up to fighter_points.
ParsedChoice parse_fighter(std::string_view text, const Choices& /*fighters*/) {
    const auto numbers = split(text, " \t,");
    Fighter fighter;
    if (numbers.size() != fighter.points.size()) {
        return "Type three numbers, for strength, agility and health: 5 4 3.";
    }
    for (std::size_t attribute = 0; attribute < numbers.size(); ++attribute) {
        const auto points = parse_int(numbers[attribute]);
        if (!points || *points < 0 || *points > fighter_points) {
            return quote(numbers[attribute]) + " is not a whole number from 0 to 12.";
        }
        fighter.points[attribute] = *points;
    }
    if (fighter.total() == fighter_points) return fighter;
    return wrong_total_message(fighter);
}

std::unique_ptr<DuelView> make_fighters_view(const Rules& /*rules*/, const PlayChoice& play) {
    return std::make_unique<FightersView>(play);
}

}  // namespace

const RuleSet& fighters_rule_set() {
    static const RuleSet rule_set{
        .name = "fighters",
        .title = "Fighters",
        .summary = "Share out 12 points. Be higher in more attributes.",
        .prompt = "Strength, agility and health?",
        .input_help = "Type three numbers that add up to 12, such as 5 4 3.",
        .make_rules = make_fighters,
        .make_ladder_rules = make_fighters,
        .parse_choice = parse_fighter,
        .make_view = make_fighters_view,
        .make_learner = make_fighters_learner,
        .describe_pattern_choice = name,
        .describe_same_as = [](const std::string& whose_last) { return whose_last + " fighter"; },
        .describe_transformed =
            [](const std::string& whose_last) {
                return whose_last + " fighter with each number moved one place to the right";
            },
        .describe_predicted = [](const Choice& choice) { return "pick " + name(choice); },
        .clues =
            {"Look for the fighter that Pip builds again and again.",
             "Read Tock's fighters in threes.",
             "Compare the numbers of each of Echo's fighters with yours from the round before.",
             "Compare Bramble's numbers with the last two fighters: "
             "after it wins, and then otherwise."}};
    return rule_set;
}

}  // namespace arcade::duel
