// The rule set for rock, paper, scissors.
#include "logic/duel/rules.hpp"

namespace arcade::duel {
namespace {

class Rps : public Rules {
public:
    const Choices& options(Side /*side*/) const override { return signs_; }

    Result judge(const Choice& you, const Choice& finch) const override {
        return compare(std::get<Sign>(you), std::get<Sign>(finch));
    }

    Choices landmarks() const override { return signs_; }
    Choice step_from(const Choice& choice) const override {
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
