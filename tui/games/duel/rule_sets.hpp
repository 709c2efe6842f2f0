// The list of the duel's rule sets, each with its words and its view.
#pragma once

#include <functional>

#include "logic/duel/opponent.hpp"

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
    Reading (*read)(std::string_view text, const Choices& options);
    std::unique_ptr<DuelView> (*make_view)(const Rules& rules, const Play& play);
    bool learnable = false;  ///< Whether the learning Finch can play it.
};

const RuleSet& rps_rule_set();
const RuleSet& fighters_rule_set();
const RuleSet& cards_rule_set();

inline std::vector<const RuleSet*> rule_sets() {
    return {&rps_rule_set(), &fighters_rule_set(), &cards_rule_set()};
}

struct Settings {
    const RuleSet* rules = &rps_rule_set();
    Strategy strategy = Strategy::random;
    bool operator==(const Settings&) const = default;
};

}  // namespace arcade::duel
