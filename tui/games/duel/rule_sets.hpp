// Lists the duel's rule sets, and defines the settings of one duel. A rule set is one of the games
// that a duel can be played with: rock, paper, scissors, or fighters, or cards.
#pragma once

#include <functional>

#include "logic/duel/ladder.hpp"
#include "logic/duel/ladder_rules.hpp"
#include "logic/duel/learners.hpp"

namespace arcade::duel {

class DuelView;

/// The callback that a DuelView calls when the player has made a choice, to play it in this round.
using PlayChoice = std::function<void(const Choice&)>;

/// The result of parsing what the player typed: either their choice, or an error message for them.
using ParsedChoice = std::variant<Choice, std::string>;

/// Describes one kind of duel, such as cards. It holds the names and wording that the player sees,
/// and the functions that create the rules, the view and the learning opponent.
struct RuleSet {
    /// The short name that identifies the rule set after --rules and in the history, such as "rps".
    std::string name;
    /// The name that the player sees, such as "Rock, paper, scissors".
    std::string title;
    /// The rules in one line, which the player sees before the first round.
    std::string summary;
    /// The question that the plain-text (headless) mode asks in each round, such as "Which card?"
    std::string prompt;
    /// The help that tells the player how to type a choice in the plain-text (headless) mode.
    std::string input_help;

    /// Creates the rules for a duel that is not against one of the five named rivals. If the rules
    /// use cards, the Random argument is used to deal them.
    std::unique_ptr<Rules> (*make_rules)(Random);
    /// Creates the rules for a duel against one of the five named computer opponents. For the card
    /// game, these rules deal only hands that could win or lose, depending on the order of play.
    /// For the other rule sets, this is the same function as `make_rules`.
    std::unique_ptr<Rules> (*make_ladder_rules)(Random);
    /// Parses what the player typed. Returns the choice that `text` names, or an error message if
    /// it names none of the legal `options`.
    ParsedChoice (*parse_choice)(std::string_view text, const Choices& options);
    /// Creates the object that draws this rule set on the duel screen. The view calls `play` when
    /// the player makes a choice. `rules` must outlive the view.
    std::unique_ptr<DuelView> (*make_view)(const Rules& rules, const PlayChoice& play);
    /// Creates the opponent that learns the player's habits under this rule set.
    std::unique_ptr<Opponent> (*make_learner)(Random);

    /// Returns the words for `choice` in a sentence that reveals an opponent's pattern. For
    /// example, it returns "its lowest card" for "Pip mostly played its lowest card."
    std::string (*describe_pattern_choice)(const Choice& choice);
    /// Returns a phrase that tells the player what a copying opponent plays. `whose_last` is "your
    /// last" if the opponent copies the player, or "its own last" if the opponent repeats itself.
    /// In rock, paper, scissors, "your last" gives "your last sign".
    std::string (*describe_same_as)(const std::string& whose_last);
    /// Returns a phrase for an opponent's next choice, such as "the sign that beats your last one".
    /// Use it for an opponent that takes a choice from the last round and changes that choice by a
    /// fixed rule.
    ///
    /// Pass "your last" if the opponent starts from the player's choice, or "its own last" if it
    /// starts from its own.
    std::string (*describe_transformed)(const std::string& whose_last);
    /// Returns the words for a choice of the player's that the opponent predicted, to complete the
    /// boast "I knew you'd ...". Examples are "pick rock" and "go low".
    std::string (*describe_predicted)(const Choice& choice);
    /// A clue to beating each rival (named computer opponent), which is shown after the player
    /// loses to that rival. The last rival's clue is not here, because it is the same in every kind
    /// of duel.
    std::array<const char*, rival_count - 1> clues;
};

/// Returns the rule set for rock, paper, scissors.
const RuleSet& rps_rule_set();
/// Returns the rule set for fighters, in which each side shares 12 points among three attributes.
const RuleSet& fighters_rule_set();
/// Returns the description of the card duel: its names, its wording and the functions that set it
/// up. In this duel, each side plays a card and the higher card wins.
const RuleSet& cards_rule_set();

/// Returns a hand of cards sorted from the lowest rank to the highest, which is how hands are
/// shown. Cards of equal rank keep their order. Every choice in `cards` must be a Card.
Choices sorted_by_rank(Choices cards);

/// Returns every kind of duel, in the order in which the menus list them. The first is rock, paper,
/// scissors, followed by fighters and then cards.
inline std::vector<const RuleSet*> rule_sets() {
    return {&rps_rule_set(), &fighters_rule_set(), &cards_rule_set()};
}

/// Returns the title of each rule set, in the same order as rule_sets().
inline std::vector<std::string> rule_set_titles() {
    std::vector<std::string> titles;
    for (const RuleSet* rules : rule_sets()) titles.push_back(rules->title);
    return titles;
}

/// How the Finch chooses what to play in an ordinary duel. The five named rivals have their own
/// ways of choosing.
enum class Strategy {
    random,   ///< The Finch picks any legal choice with equal probability.
    learning  ///< The Finch predicts the player's choice from the earlier rounds.
};

/// The player's options for one duel: which rules, which opponent, and how many wins end it.
struct Settings {
    /// The rule set to play with. It is never null.
    const RuleSet* rules = &rps_rule_set();
    /// How the ordinary Finch chooses what to play. This is ignored if `rival_number` selects a
    /// named opponent, which has its own way of choosing.
    Strategy strategy = Strategy::random;
    /// How many rounds a side must win to win the duel, if the player chose a number. Otherwise it
    /// is nullopt, and wins_needed() gives the default.
    std::optional<int> first_to;
    /// Which of the five named computer opponents to play against, counted from 1. It is nullopt
    /// for a duel against the ordinary Finch. The flag --level sets it.
    std::optional<int> rival_number;

    /// Returns true if the opponent learns the player's habits. Of the five named rivals, only the
    /// last does.
    bool is_learning() const {
        return rival_number ? rival_number == rival_count : strategy == Strategy::learning;
    }

    /// Returns how many rounds a side must win to win the match. Returns nullopt if the duel goes
    /// on until the player stops it.
    std::optional<int> wins_needed() const {
        if (rival_number && !first_to) return wins_to_beat_rival;
        return first_to;
    }
};

}  // namespace arcade::duel
