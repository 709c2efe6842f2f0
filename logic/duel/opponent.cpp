#include "logic/duel/opponent.hpp"

namespace arcade::duel {
namespace {

/// An opponent that picks one of its options at random, and learns nothing.
class RandomOpponent : public Opponent {
public:
    explicit RandomOpponent(Random random) : random_(random) {}

    Choice choose(const Choices& options) override { return random_.pick(options); }

private:
    Random random_;
};

}  // namespace

std::unique_ptr<Opponent> make_random_opponent(Random random) {
    return std::make_unique<RandomOpponent>(random);
}

}  // namespace arcade::duel
