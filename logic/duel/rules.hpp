// What a duel needs from a rule set, and the list of rule sets.
#pragma once

#include <string_view>
#include <vector>

#include "logic/duel/cards.hpp"
#include "logic/duel/fighters.hpp"
#include "logic/duel/rps.hpp"
#include "logic/events.hpp"

namespace arcade::duel {

using Choice = std::variant<Sign, Fighter, Card>;
using Choices = std::vector<Choice>;

/// As the user would type it.
inline std::string name(const Choice& choice) {
    return std::visit([](const auto& held) { return std::string(name(held)); }, choice);
}

inline Colour colour(const Choice& choice) {
    return std::visit([](const auto& held) { return colour(held); }, choice);
}

enum class Side { you, finch };

/// For the user.
enum class Result { win, loss, tie };

constexpr Result compare(int yours, int theirs) {
    if (yours == theirs) return Result::tie;
    return yours > theirs ? Result::win : Result::loss;
}

struct Round {
    Choice you;
    Choice finch;
    Result result = Result::tie;
};

class Rules {
public:
    using Reading = std::variant<Choice, Refused>;

    virtual ~Rules() = default;

    /// Every legal choice, each once.
    virtual const Choices& options(Side side) const = 0;
    /// The legal choice that the user's text names.
    virtual Reading read(std::string_view text) const = 0;
    virtual Result judge(const Choice& you, const Choice& finch) const = 0;

    /// Whether the options are a hand, which changes and so has to be shown.
    virtual bool deals_hands() const { return false; }
    /// Takes away whatever the round used up.
    virtual void spend(const Round& /*round*/) {}
};

struct RuleSet {
    std::string_view name;  ///< On the command line.
    std::string_view title;
    std::string_view in_brief;
    std::string_view question;
    std::unique_ptr<Rules> (*make)(Random);
    bool learnable = false;  ///< Whether the learning opponent can play it.
};

inline constexpr std::array rule_sets{
    RuleSet{"rps", "Rock, paper, scissors", "Rock beats scissors beats paper beats rock.",
            "Rock, paper or scissors?", make_rps, true},
    RuleSet{"fighters", "Fighters", "Share out 12 points. Be higher in more attributes.",
            "Strength, agility and health?", make_fighters},
    RuleSet{"cards", "Cards", "Play one of your five cards. The higher rank wins.", "Which card?",
            make_cards},
};

}  // namespace arcade::duel
