#include "tui/session/seeds.hpp"

#include <random>

#include "logic/base/random.hpp"

namespace arcade {
namespace {

/// The seeds that the program picks are below this number, so they have nine digits at most.
constexpr std::uint64_t seed_limit = 1'000'000'000;

}  // namespace

std::uint64_t Seeds::random_seed() {
    return std::random_device()() % seed_limit;
}

std::uint64_t Seeds::after(std::uint64_t seed) {
    // The game itself draws from Random(seed). Flipping the bits gives an unrelated stream.
    return Random(~seed).next() % seed_limit;
}

std::uint64_t Seeds::seed_for_new_game() {
    const std::uint64_t seed = next_;
    if (!is_chosen_) mark_played(seed);
    return seed;
}

void Seeds::rewind() {
    if (is_chosen_) next_ = first_;
}

}  // namespace arcade
