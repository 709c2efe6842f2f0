// A seeded random source that gives the same numbers with every compiler.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace arcade {

/// SplitMix64. The standard distributions and std::shuffle differ between libraries.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to count - 1. The remainder's bias is under one part in four thousand million.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    /// From low to high, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    /// A source of its own, so that what one user draws does not shift another's numbers.
    Random fork() { return Random(next()); }

    template <typename Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <typename Items>
    void shuffle(Items& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

/// A hash of some numbers. Deals, records and folders depend on it, so it must never change.
template <typename Numbers>
std::uint64_t hash_of(const Numbers& numbers) {
    std::uint64_t hash = 0;
    for (const auto number : numbers) hash = Random(hash + number).next();
    return hash;
}

}  // namespace arcade
