// The vocabulary of a duel, and the interface that each rule set implements. There are three rule
// sets: rock, paper, scissors; fighters; and cards.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "logic/base/random.hpp"
#include "logic/duel/cards.hpp"
#include "logic/duel/fighters.hpp"
#include "logic/duel/sign.hpp"

namespace arcade::duel {

/// What one side plays in a round. Each rule set uses just one of the three alternatives.
using Choice = std::variant<Sign, Fighter, Card>;

/// A list of choices, such as a hand of cards.
using Choices = std::vector<Choice>;

/// Returns the text that the user would type to play `choice`. Examples are "rock" for a hand sign,
/// "5 4 3" for a fighter's attributes, and "QC" for the queen of clubs.
inline std::string name(const Choice& choice) {
    return std::visit([](const auto& value) { return std::string(name(value)); }, choice);
}

/// Returns the colour that the Finch's beak shows when the Finch plays `choice`.
inline Colour colour(const Choice& choice) {
    return std::visit([](const auto& value) { return colour(value); }, choice);
}

/// One of the two players in a duel. `you` is the user, and `finch` is the computer.
enum class Side { you, finch };

/// Returns "you" or "finch".
constexpr const char* name(Side side) {
    return side == Side::you ? "you" : "finch";
}

/// The result of a round or a duel, from the user's point of view. `win` means that the user won.
enum class Result { win, loss, tie };

/// Returns the user's result when the side with the higher number wins.
constexpr Result compare(int user_points, int finch_points) {
    if (user_points == finch_points) return Result::tie;
    return user_points > finch_points ? Result::win : Result::loss;
}

/// Returns the user's result in a round of rock, paper, scissors.
constexpr Result compare(Sign user_sign, Sign finch_sign) {
    if (user_sign == finch_sign) return Result::tie;
    return user_sign == winner_over(finch_sign) ? Result::win : Result::loss;
}

/// One finished round of a duel.
struct Round {
    Choice you;                   ///< What the user played.
    Choice finch;                 ///< What the Finch played.
    Result result = Result::tie;  ///< Says whether the user won, lost or tied.
};

/// A rule set for the duel. It says what each side may play and which choice wins. It also holds
/// any state that lasts between rounds, such as the hands of cards.
class Rules {
public:
    virtual ~Rules() = default;

    /// Returns every choice that `side` may play in the next round, with no duplicates.
    virtual const Choices& options(Side side) const = 0;

    /// Compares the two sides' choices, and returns the user's result.
    virtual Result judge(const Choice& user_choice, const Choice& finch_choice) const = 0;

    /// Returns true if each side's options are a dealt hand. A hand changes from round to round,
    /// so the user needs to be shown it.
    virtual bool deals_hands() const { return false; }

    /// Removes the choices played in `round` from the two hands, and deals again if the hands are
    /// then empty. Does nothing in a rule set that has no hands.
    virtual void discard_played(const Round& /*round*/) {}

    // The rivals build their patterns from the next three functions.

    /// Returns three or more choices that are easy to tell apart, such as a two, an eight and an
    /// ace at cards. A computer opponent builds its pattern of play from these, so that the user
    /// can spot the pattern.
    virtual Choices distinct_choices() const = 0;

    /// Returns a choice that is made from `choice` by a fixed rule. A computer opponent uses this
    /// to react to a choice from the previous round.
    /// - Rock, paper or scissors becomes the one that beats it.
    /// - A fighter's three numbers move one place to the right, so 5 4 3 becomes 3 5 4.
    /// - A card's value becomes 16 minus that value, so a 10 becomes a 6.
    virtual Choice transformed(const Choice& choice) const = 0;

    /// Returns the choice in `options` that is most like `wanted`, such as the card in a hand that
    /// is nearest in rank. The default version assumes that every choice is available, and returns
    /// `wanted`.
    virtual Choice nearest(const Choice& wanted, const Choices& /*options*/) const {
        return wanted;
    }
};

/// Creates the rule set for rock, paper, scissors. `random` is unused: it is there so that the
/// functions that create rule sets all have the same signature.
std::unique_ptr<Rules> make_rps(Random random);

/// Creates the rules of the "fighters" duel, in which each side divides 12 points among strength,
/// agility and health. `random` is unused. It only gives this function the same signature as those
/// that create the other duels' rules.
std::unique_ptr<Rules> make_fighters(Random random);

/// Creates the rule set for cards, which shuffles the deck with `random`.
std::unique_ptr<Rules> make_cards(Random random);

/// Creates the rules for a card duel with fair deals. Each deal lasts five rounds. A deal is fair
/// if either side could win more rounds than the other, depending on the order of play. The rules
/// shuffle with `random`, and deal again until the deal is fair.
std::unique_ptr<Rules> make_balanced_cards(Random random);

}  // namespace arcade::duel
