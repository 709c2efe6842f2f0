#include "logic/duel/opponent.hpp"

#include "logic/duel/predictor.hpp"

namespace arcade::duel {
namespace {

class RandomOpponent : public Opponent {
public:
    explicit RandomOpponent(Random random) : random_(random) {}

    Choice choose(const Choices& options) override { return random_.pick(options); }

private:
    Random random_;
};

class LearningOpponent : public Opponent {
public:
    explicit LearningOpponent(Random random) : predictor_(random) {}

    Choice choose(const Choices& /*options*/) override { return predictor_.choose(); }

    void reveal(const Round& round) override {
        predictor_.learn(std::get<Sign>(round.you), std::get<Sign>(round.finch));
        habits_.add(std::get<Sign>(round.you), std::get<Sign>(round.finch));
    }

    std::optional<Habit> habit() const override { return habits_.clearest(); }

private:
    Predictor predictor_;
    Habits habits_;
};

}  // namespace

std::unique_ptr<Opponent> make_opponent(Strategy strategy, Random random) {
    if (strategy == Strategy::learning) return std::make_unique<LearningOpponent>(random);
    return std::make_unique<RandomOpponent>(random);
}

}  // namespace arcade::duel
