// Tells a search which picks are worth trying, and which of them look best. It judges each pick by
// an upper and a lower bound on the final sum (see bound.hpp).
#pragma once

#include <vector>

#include "logic/puzzle/solver/bound.hpp"
#include "logic/puzzle/solver/goal.hpp"

namespace arcade::puzzle::solver {

/// A cell that the solver could choose next, with estimates of how near the target it can lead.
struct CandidatePick {
    /// The number of the cell to pick.
    int cell;
    /// A lower limit on the penalty of any solution that chooses `cell` next. The penalty is 0 for
    /// hitting the target, and 3 for ending 3 under it. Ending over the target has a higher penalty
    /// than any ending under it.
    int min_penalty;
    /// How promising it is to choose this cell, where higher is better.
    ///
    /// It is the distance from the target to the nearer end of the range of possible final sums.
    /// For sums from 50 to 70 and a target of 62, it is `8 * one_point`. It is negative if the
    /// target is outside the range.
    ///
    /// The game's last move has only one possible sum, so for that move it is `-min_penalty`.
    FixedPoint slack;
};
/// A list of possible next picks, each with estimates of how good it is.
using CandidatePicks = std::vector<CandidatePick>;

/// Selects how the solver narrows its limits on the board's final sum: quickly, or more thoroughly.
/// Both methods repeat a "sweep", which is one pass forward and back over all the game's moves.
enum class SweepKind {
    plain,  ///< Plain sweeps are fast, but soon stop improving the bound.
    soft,   ///< Soft sweeps are slower, but leave the bound tighter.
};

/// Tells a search which cells are worth picking next, and how promising each one is.
///
/// For each legal cell, it works out a range that the board's final sum must lie in. It leaves out
/// a cell if no sum in that range is as close to the target as the search requires.
class PickRanker {
public:
    /// Creates an object that estimates which cells are worth trying next in a search of `problem`.
    /// The estimates start out rough, so call tighten() to rule out more of the hopeless cells.
    /// `problem` must outlive this object.
    explicit PickRanker(const Problem& problem)
        : problem_(problem),
          upper_bound_(problem, /*sign=*/+1),
          lower_bound_(problem, /*sign=*/-1) {}

    /// Narrows the upper and lower limits on the board's final sum, so that a search can skip more
    /// cells. The limit that is nearer the target gets about `allowance` units of work, using the
    /// method `kind`. The other limit gets a sixteenth as much, using SweepKind::plain. All the
    /// work is counted in `budget`.
    ///
    /// A small allowance uses the plain method for both limits, and a very small one does no
    /// tightening. Does nothing if the board has only two cells, or if cells times moves exceeds
    /// 300,000.
    void tighten(Work allowance, SweepKind kind, Budget& budget);

    /// Replaces the contents of `candidates` with the picks from `state` that might still lead to a
    /// solution within the goal's limits.
    void list_candidates(const State& state, const SearchGoal& goal, CandidatePicks& candidates);

    /// Returns roughly how many nanoseconds one call of list_candidates() costs. The estimate
    /// includes the time that the caller spends on the cells in the list. It comes from a formula,
    /// not from a clock.
    Work listing_cost() const;

private:
    /// Finds an upper and a lower limit on the final sum, for each cell that can be picked next
    /// from `state`. Stores the upper limits in `highest_sums_`, and the lower limits, negated, in
    /// `negated_lowest_sums_`. Every limit is multiplied by 1024, so "at least 40" is stored as -40
    /// * 1024.
    void look_up_both_bounds(const State& state);

    /// Finds how high and how low the board's final sum could be, for each cell that can be picked
    /// next from `state`. Stores the limits in `highest_sums_` and `negated_lowest_sums_`. To save
    /// time, a list that cannot affect the search gets a limit that is true of any board.
    ///
    /// Returns false if it finds that no pick can meet `goal`. Do not use the lists in that case.
    bool look_up_needed_bounds(const State& state, const SearchGoal& goal);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// Gives a value that the final sum cannot exceed.
    Bound upper_bound_;
    /// Gives a value that the board's final sum cannot fall below. The value is negated, because a
    /// Bound can only compute a maximum. For example, "at least 40" is given as `-40 * one_point`.
    Bound lower_bound_;
    /// True if the target is closer to the upper limit on the board's final sum than to the lower
    /// limit. The closer limit is checked first, and tighten() spends most of its effort on it.
    /// Only tighten() updates this value.
    bool is_upper_bound_nearer_ = true;
    /// For each cell that can be chosen next, a limit on how high the board's final sum can then
    /// be. Each limit is stored multiplied by 1024, so "at most 50" is stored as 51200.
    ///
    /// The list is refilled for each position that is examined. It is a member only so that its
    /// memory is reused.
    std::vector<FixedPoint> highest_sums_;
    /// For each cell that can be chosen next, a limit on how low the board's final sum can then be.
    /// Each limit is stored multiplied by -1024, so "at least 50" is stored as -51200.
    ///
    /// The list is refilled for each position that is examined. It is a member only so that its
    /// memory is reused.
    std::vector<FixedPoint> negated_lowest_sums_;
};

}  // namespace arcade::puzzle::solver
