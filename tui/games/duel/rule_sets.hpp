// The list of the duel's rule sets, each with its words and its view.
#pragma once

#include <functional>

#include "logic/duel/ladder.hpp"
#include "logic/duel/ladder_rules.hpp"
#include "logic/duel/learners.hpp"

namespace arcade::duel {

class DuelView;
/// Hands the user's choice to the duel.
using Play = std::function<void(const Choice&)>;

/// The choice that some text names, or why it names none.
using Reading = std::variant<Choice, std::string>;

struct RuleSet {
    std::string name;  ///< On the command line, and in the history.
    std::string title;
    std::string in_brief;
    std::string question;
    std::string how_to_type;
    std::unique_ptr<Rules> (*make_rules)(Random);
    std::unique_ptr<Rules> (*make_ladder_rules)(Random);
    Reading (*read)(std::string_view text, const Choices& options);
    std::unique_ptr<DuelView> (*make_view)(const Rules& rules, const Play& play);
    std::unique_ptr<Opponent> (*make_learner)(Random);

    // For habits and boasts. `last` is "your last" or "its own last".
    std::string (*describe_landmark)(const Choice& choice);
    std::string (*describe_same_as)(const std::string& last);
    std::string (*describe_step_from)(const std::string& last);
    std::string (*describe_foreseen)(const Choice& choice);  ///< What follows "I knew you'd".
    /// For a player who has lost to each Finch with a habit.
    std::array<const char*, ladder_levels - 1> clues;
};

const RuleSet& rps_rule_set();
const RuleSet& fighters_rule_set();
const RuleSet& cards_rule_set();

/// A hand of cards, in the order to show it.
Choices low_to_high(Choices cards);

inline std::vector<const RuleSet*> rule_sets() {
    return {&rps_rule_set(), &fighters_rule_set(), &cards_rule_set()};
}

inline std::vector<std::string> rule_set_titles() {
    std::vector<std::string> titles;
    for (const RuleSet* rules : rule_sets()) titles.push_back(rules->title);
    return titles;
}

enum class Strategy { random, learning };

struct Settings {
    const RuleSet* rules = &rps_rule_set();
    Strategy strategy = Strategy::random;  ///< A level takes its place.
    std::optional<int> first_to;
    std::optional<int> level;

    bool is_learning() const {
        return level ? level == ladder_levels : strategy == Strategy::learning;
    }
    std::optional<int> finish_line() const { return level && !first_to ? ladder_match : first_to; }
};

}  // namespace arcade::duel
