// Implements make_rps(), which is declared in rules.hpp.
#include "logic/duel/rules.hpp"

namespace arcade::duel {
namespace {

/// The rule set for rock, paper, scissors. Both sides may play any sign in every round.
class Rps : public Rules {
public:
    const Choices& options(Side /*side*/) const override { return signs_; }

    Result judge(const Choice& user_choice, const Choice& finch_choice) const override {
        return compare(std::get<Sign>(user_choice), std::get<Sign>(finch_choice));
    }

    Choices distinct_choices() const override { return signs_; }
    Choice transformed(const Choice& choice) const override {
        return winner_over(std::get<Sign>(choice));
    }

private:
    Choices signs_{all_signs.begin(), all_signs.end()};
};

}  // namespace

std::unique_ptr<Rules> make_rps(Random /*random*/) {
    return std::make_unique<Rps>();
}

}  // namespace arcade::duel
