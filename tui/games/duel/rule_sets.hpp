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

/// Holds everything that the screens and the plain-text (headless) mode need to know about one kind
/// of duel, such as cards: its names, its wording, and the functions that create its rules, its
/// view and its learning opponent.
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

    /// Creates the rules for an ordinary duel. The random source is for dealing any cards.
    std::unique_ptr<Rules> (*make_rules)(Random);
    /// Creates the rules for a match against a rival on the ladder. They differ from the ordinary
    /// rules only for cards, which are dealt so that the order of play decides the winner.
    std::unique_ptr<Rules> (*make_ladder_rules)(Random);
    /// Parses what the player typed. Returns the choice that `text` names, or an error message if
    /// it names none of the legal `options`.
    ParsedChoice (*parse_choice)(std::string_view text, const Choices& options);
    /// Creates the object that draws this rule set on the duel screen. The view calls `play` when
    /// the player makes a choice. `rules` must outlive the view.
    std::unique_ptr<DuelView> (*make_view)(const Rules& rules, const PlayChoice& play);
    /// Creates the opponent that learns the player's habits under this rule set.
    std::unique_ptr<Opponent> (*make_learner)(Random);

    /// Returns the words for a choice that a rival favours or cycles through, to complete the
    /// sentence "Pip mostly played ...". Examples are "rock" and "its lowest card".
    std::string (*describe_pattern_choice)(const Choice& choice);
    /// Returns the words for repeating a choice from the previous round, such as "your last sign",
    /// to complete "Echo mostly played ...". `whose_last` is "your last" or "its own last".
    std::string (*describe_same_as)(const std::string& whose_last);
    /// Returns the words for a rival's habit of deriving its choice from one made in the previous
    /// round, such as "the sign that beats your last one". `whose_last` says whose choice that was:
    /// "your last" or "its own last".
    std::string (*describe_transformed)(const std::string& whose_last);
    /// Returns the words for a choice of the player's that the opponent predicted, to complete the
    /// boast "I knew you'd ...". Examples are "pick rock" and "go low".
    std::string (*describe_predicted)(const Choice& choice);
    /// A hint on how to beat each rival on the ladder (a series of five opponents), for a player
    /// who has lost to that rival. Index 0 is for level 1. The last level has no entry, because its
    /// rival follows no pattern.
    std::array<const char*, rival_count - 1> clues;
};

/// Returns the rule set for rock, paper, scissors.
const RuleSet& rps_rule_set();
/// Returns the rule set for fighters, in which each side shares 12 points among three attributes.
const RuleSet& fighters_rule_set();
/// Returns the rule set for cards, in which each side plays a card and the higher rank wins.
const RuleSet& cards_rule_set();

/// Returns a hand of cards sorted from the lowest rank to the highest, which is how hands are
/// shown. Cards of equal rank keep their order. Every choice in `cards` must be a Card.
Choices sorted_by_rank(Choices cards);

/// Returns all the rule sets, in the order in which the menus list them.
inline std::vector<const RuleSet*> rule_sets() {
    return {&rps_rule_set(), &fighters_rule_set(), &cards_rule_set()};
}

/// Returns the title of each rule set, in the same order as rule_sets().
inline std::vector<std::string> rule_set_titles() {
    std::vector<std::string> titles;
    for (const RuleSet* rules : rule_sets()) titles.push_back(rules->title);
    return titles;
}

/// Says how the Finch chooses what to play in an ordinary duel. The ladder's five rivals each have
/// their own way of choosing, and do not use this.
enum class Strategy {
    random,   ///< The Finch picks any legal choice with equal probability.
    learning  ///< The Finch predicts the player's choice from the earlier rounds.
};

/// The player's options for one duel: which rules, which opponent, and how many wins end it.
struct Settings {
    /// The rule set to play with. It is never null.
    const RuleSet* rules = &rps_rule_set();
    /// How the ordinary Finch chooses what to play. This is ignored if `rival_number` selects one
    /// of the ladder's rivals, because each rival has its own way of choosing.
    Strategy strategy = Strategy::random;
    /// The number of round wins that ends the duel, if the player chose one. It is nullopt for the
    /// default, which is 7 against a ladder rival and no limit otherwise. Use wins_needed() to get
    /// the number that applies.
    std::optional<int> first_to;
    /// Which rival to play against on the ladder (a series of ever harder opponents), from 1 to
    /// rival_count. It is nullopt for a duel against the ordinary Finch.
    std::optional<int> rival_number;

    /// Returns true if the opponent learns the player's habits. On the ladder, only the last rival
    /// does.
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
