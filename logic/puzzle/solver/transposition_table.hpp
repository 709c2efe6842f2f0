// A cache of the states that have been searched completely, so that a search can skip a state that
// it reaches again by different picks.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "logic/puzzle/solver/budget.hpp"
#include "logic/puzzle/solver/problem.hpp"

namespace arcade::puzzle::solver {

/// A hash set of search states, in which a new state overwrites any older one in the same slot. It
/// compares whole states, so a hash collision can cost time but cannot make a proof wrong.
class TranspositionTable {
public:
    /// Creates a table with no slots. Call grow_for() before using it. `problem` must outlive it.
    explicit TranspositionTable(const Problem& problem) : problem_(problem) {}

    /// Enlarges the table to suit a search that will do `allowance` units of work. The table gets
    /// one byte for every 16 units, up to about 1 MiB, so a short search stays cheap. Growing
    /// erases everything in the table. Does nothing if the table is already large enough.
    void grow_for(Work allowance) {
        // A table larger than the processor's cache was measured to gain nothing.
        constexpr Work max_bytes = 1 << 20;
        constexpr Work work_per_byte = 16;
        const Work bytes = std::min(allowance / work_per_byte, max_bytes);
        const std::size_t slots = 1 + bytes / (problem_.cells() + sizeof(Slot));
        if (slots <= slots_.size()) return;
        slots_.assign(slots, {});
        digits_.assign(slots * problem_.cells(), 0);
    }

    /// Returns true if `state` is in the table. A state that was added is lost if another
    /// overwrites it, or if the table grows.
    bool contains(const State& state) const {
        const std::size_t index = index_of(state);
        return slots_[index] == slot_for(state) &&
               std::equal(state.digits.begin(), state.digits.end(),
                          &digits_[index * problem_.cells()]);
    }

    /// Stores `state`, overwriting any other state that occupies its slot.
    void add(const State& state) {
        const std::size_t index = index_of(state);
        slots_[index] = slot_for(state);
        std::ranges::copy(state.digits, &digits_[index * problem_.cells()]);
    }

private:
    /// One entry in the table. It holds all of a state except the digits, which are in `digits_`.
    struct Slot {
        /// The low 32 bits of the state's hash. Comparing these first usually avoids the need to
        /// compare the digits.
        std::uint32_t hash = 0;
        /// The number of the cell that was chosen last, counting from 0 in reading order. It is
        /// `no_cell` if the starting cell has not been chosen yet.
        std::int16_t current = no_cell;
        /// How many moves had been made in the state, or -1 if the slot is empty.
        std::int16_t moves_made = -1;

        bool operator==(const Slot&) const = default;
    };

    /// Returns the index of the slot in which `state` belongs.
    std::size_t index_of(const State& state) const {
        // Scaling the top half of the hash to the table's size is faster than taking a remainder.
        const std::uint64_t top_half = problem_.hash(state) >> 32;
        return (top_half * slots_.size()) >> 32;
    }

    /// Builds the entry that would be stored for `state`. It does not read or change the table.
    Slot slot_for(const State& state) const {
        return {.hash = static_cast<std::uint32_t>(problem_.hash(state)),
                .current = static_cast<std::int16_t>(state.current),
                .moves_made = static_cast<std::int16_t>(state.moves_made)};
    }

    /// The puzzle that is being solved, which provides the hash function.
    const Problem& problem_;
    /// The table's entries, indexed by index_of().
    std::vector<Slot> slots_;
    /// The board's digits for every stored state: one whole board for each slot, in slot order.
    std::vector<Digit> digits_;
};

}  // namespace arcade::puzzle::solver
