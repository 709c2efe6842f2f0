#include "logic/puzzle/solver/depth_first.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace arcade::puzzle::solver {
namespace {

/// The states that were searched to the end, in case another line leads there.
/// It compares whole states, so a clash of hashes can cost time but never spoil a proof.
class TranspositionTable {
public:
    TranspositionTable(const Problem& problem, Work allowance)
        : problem_(problem),
          slots_(slot_count(problem, allowance)),
          digits_(slots_.size() * problem.cells()) {}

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
        std::uint32_t hash = 0;  ///< Spares most comparisons of digits.
        std::int16_t at = nowhere;
        std::int16_t made = -1;
        bool operator==(const Slot&) const = default;
    };

    /// The table grows with the allowance, so that a short search need not clear a big one.
    static std::size_t slot_count(const Problem& problem, Work allowance) {
        constexpr Work most_bytes = 16 << 20;
        const Work bytes = std::min(allowance / 16, most_bytes);
        return 1 + bytes / (problem.cells() + sizeof(Slot));
    }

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

/// One search, which makes and takes back its picks on a single state.
struct DepthFirst {
    const Problem& problem;
    Guide& guide;
    Goal& goal;
    Budget& budget;
    Work stop_at;
    TranspositionTable dead_ends;
    State state = problem.start();
    Picks picks = {};
    std::vector<Steps> steps_by_depth = std::vector<Steps>(problem.moves() + 1);

    /// False if it was cut short.
    bool explore() {
        if (problem.finished(state)) {
            goal.record(problem.line(picks), state.sum, problem.target());
            return true;
        }
        if (!budget.spend(guide.listing_cost()) || budget.spent() > stop_at) return false;

        Steps& steps = steps_by_depth[picks.size()];
        guide.list_steps(state, goal, steps);
        // Most states have no steps, and that is quicker to find out than the table is to read.
        if (steps.empty() || dead_ends.contains(state)) return true;
        std::ranges::sort(steps, [](const Step& a, const Step& b) {
            return std::tie(b.room, a.cell) < std::tie(a.room, b.cell);
        });
        for (const Step& step : steps) {
            // The goal rises with each line found, so a step may no longer be worth trying.
            if (goal.met() || step.least_penalty >= goal.penalty_below) continue;
            if (!explore_after(step.cell)) return false;
        }
        dead_ends.add(state);
        return true;
    }

    bool explore_after(int cell) {
        const Problem::Undo undo = problem.pick(state, cell);
        picks.push_back(cell);
        const bool complete = explore();
        picks.pop_back();
        problem.take_back(state, undo);
        return complete;
    }
};

}  // namespace

bool depth_first_search(const Problem& problem, Guide& guide, Goal& goal, Work allowance,
                        Budget& budget) {
    const Work stop_at = budget.spent() + allowance;
    DepthFirst search{problem, guide,   goal,
                      budget,  stop_at, TranspositionTable(problem, allowance)};
    return search.explore();
}

}  // namespace arcade::puzzle::solver
