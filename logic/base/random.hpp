// A seeded random number generator that gives the same numbers with every compiler.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace arcade {

/// A random number generator that uses the SplitMix64 algorithm. The games use this class because
/// the standard distributions and std::shuffle give different results in different libraries, and
/// a seed must give the same game everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// Returns the next 64 random bits.
    std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// Returns a random number from 0 to `count - 1`. `count` must be positive. The results are
    /// almost equally likely: any bias is less than one part in four thousand million.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    /// Returns a random number from `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    /// Returns a new generator, seeded with the next number from this one. Give each part of a game
    /// its own generator, so that drawing more numbers in one part does not affect another.
    Random fork() { return Random(next()); }

    /// Returns a copy of a random element of `items`, which must not be empty.
    template <typename Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    /// Puts `items` in a random order, using the Fisher-Yates shuffle.
    template <typename Items>
    void shuffle(Items& items) {
        for (int remaining = static_cast<int>(std::size(items)); remaining > 1; --remaining) {
            std::swap(items[remaining - 1], items[below(remaining)]);
        }
    }

private:
    std::uint64_t state_;  ///< A counter that starts at the seed. next() scrambles its bits.
};

/// Returns a 64-bit hash of a sequence of integers. The algorithm must never change, because
/// generated boards, ids in the history and the names of players' folders depend on it.
template <typename Numbers>
std::uint64_t hash_of(const Numbers& numbers) {
    std::uint64_t hash = 0;
    for (const auto number : numbers) hash = Random(hash + number).next();
    return hash;
}

}  // namespace arcade
