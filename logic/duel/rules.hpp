// What a duel needs from a rule set.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "logic/base/random.hpp"
#include "logic/duel/cards.hpp"
#include "logic/duel/fighters.hpp"
#include "logic/duel/sign.hpp"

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

constexpr const char* name(Side side) {
    return side == Side::you ? "you" : "finch";
}

/// For the user.
enum class Result { win, loss, tie };

constexpr Result compare(int yours, int theirs) {
    if (yours == theirs) return Result::tie;
    return yours > theirs ? Result::win : Result::loss;
}

constexpr Result compare(Sign yours, Sign theirs) {
    return compare(yours == winner_over(theirs), theirs == winner_over(yours));
}

struct Round {
    Choice you;
    Choice finch;
    Result result = Result::tie;
};

class Rules {
public:
    virtual ~Rules() = default;

    /// Every legal choice, each once.
    virtual const Choices& options(Side side) const = 0;
    virtual Result judge(const Choice& you, const Choice& finch) const = 0;

    /// Whether the options are a hand, which changes and so has to be shown.
    virtual bool deals_hands() const { return false; }
    /// Takes away whatever the round used up.
    virtual void spend(const Round& /*round*/) {}

    // What the ladder's habits are made of.

    /// Three or more choices that are easy to tell apart, and to name.
    virtual Choices landmarks() const = 0;
    /// A different choice, made from this one by a fixed rule that a player can spot, such as the
    /// sign that beats it.
    virtual Choice step_from(const Choice& choice) const = 0;
    /// The option that is most like the wanted choice, which a hand may not hold.
    virtual Choice nearest(const Choice& wanted, const Choices& /*options*/) const {
        return wanted;
    }
};

std::unique_ptr<Rules> make_rps(Random random);
std::unique_ptr<Rules> make_fighters(Random random);
std::unique_ptr<Rules> make_cards(Random random);
/// For the ladder: only deals in which the order of play decides who wins more rounds.
std::unique_ptr<Rules> make_close_cards(Random random);

}  // namespace arcade::duel
