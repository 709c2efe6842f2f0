// The states that were searched to the end, in case another line leads there.
// It compares whole states, so a clash of hashes can cost time but never spoil a proof.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "logic/puzzle/solver/budget.hpp"
#include "logic/puzzle/solver/problem.hpp"

namespace arcade::puzzle::solver {

class TranspositionTable {
public:
    explicit TranspositionTable(const Problem& problem) : problem_(problem) {}

    /// The table grows with the allowance, so that a short search need not clear a big one. Growing
    /// empties it. Past the size of a processor's cache, it was measured to gain nothing.
    void grow_for(Work allowance) {
        constexpr Work most_bytes = 1 << 20;
        const Work bytes = std::min(allowance / 16, most_bytes);
        const std::size_t slots = 1 + bytes / (problem_.cells() + sizeof(Slot));
        if (slots <= slots_.size()) return;
        slots_.assign(slots, {});
        digits_.assign(slots * problem_.cells(), 0);
    }

    bool contains(const State& state) const {
        const std::size_t index = index_of(state);
        return slots_[index] == slot_for(state) &&
               std::equal(state.digits.begin(), state.digits.end(),
                          &digits_[index * problem_.cells()]);
    }

    void add(const State& state) {
        const std::size_t index = index_of(state);
        slots_[index] = slot_for(state);
        std::ranges::copy(state.digits, &digits_[index * problem_.cells()]);
    }

private:
    struct Slot {
        std::uint32_t hash = 0;  ///< Compared first, so that the digits seldom need to be.
        std::int16_t at = nowhere;
        std::int16_t made = -1;
        bool operator==(const Slot&) const = default;
    };

    /// Scales the hash's top half to the table, which is quicker than a remainder.
    std::size_t index_of(const State& state) const {
        return (problem_.hash(state) >> 32) * slots_.size() >> 32;
    }

    Slot slot_for(const State& state) const {
        return {static_cast<std::uint32_t>(problem_.hash(state)),
                static_cast<std::int16_t>(state.at), static_cast<std::int16_t>(state.made)};
    }

    const Problem& problem_;
    std::vector<Slot> slots_;
    std::vector<Digit> digits_;
};

}  // namespace arcade::puzzle::solver
