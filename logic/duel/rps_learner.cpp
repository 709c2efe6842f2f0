// The learning Finch at rock, paper, scissors. The Predictor does the work.
#include "logic/duel/learners.hpp"
#include "logic/duel/predictor.hpp"

namespace arcade::duel {
namespace {

class RpsLearner : public Opponent {
public:
    explicit RpsLearner(Random random) : predictor_(random) {}

    Choice choose(const Choices& /*options*/) override { return predictor_.choose(); }

    void reveal(const Round& round) override {
        const Sign user = std::get<Sign>(round.you);
        foresight_.add(predictor_.likeliest() == user, predictor_.is_confident());
        predictor_.learn(user, std::get<Sign>(round.finch));
        habits_.add(user, std::get<Sign>(round.finch));
    }

    std::optional<Habit> habit() const override { return habits_.clearest(); }
    std::optional<Foresight> foresight() const override { return foresight_; }

private:
    Predictor predictor_;
    Habits habits_;
    Foresight foresight_{.by_chance = 1.0 / 3};
};

}  // namespace

std::unique_ptr<Opponent> make_rps_learner(Random random) {
    return std::make_unique<RpsLearner>(random);
}

}  // namespace arcade::duel
