// The learning Finch at rock, paper, scissors. The algorithm itself is in predictor.hpp.
#include "logic/duel/learners.hpp"
#include "logic/duel/predictor.hpp"

namespace arcade::duel {
namespace {

/// Adapts a Predictor to the Opponent interface, and keeps the statistics shown after a duel.
class RpsLearner : public Opponent {
public:
    explicit RpsLearner(Random random) : predictor_(random) {}

    Choice choose(const Choices& /*options*/) override { return predictor_.choose(); }

    void reveal(const Round& round) override {
        const Sign user = std::get<Sign>(round.you);
        const Sign finch = std::get<Sign>(round.finch);
        const bool was_right = predictor_.likeliest() == user;
        prediction_stats_.add(was_right, predictor_.is_confident());
        predictor_.learn(user, finch);
        habits_.add(user, finch);
    }

    std::optional<Habit> habit() const override { return habits_.clearest(); }
    std::optional<PredictionStats> prediction_stats() const override { return prediction_stats_; }

private:
    Predictor predictor_;
    HabitTracker habits_;
    PredictionStats prediction_stats_{.chance_accuracy = 1.0 / 3};
};

}  // namespace

std::unique_ptr<Opponent> make_rps_learner(Random random) {
    return std::make_unique<RpsLearner>(random);
}

}  // namespace arcade::duel
