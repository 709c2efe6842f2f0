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
    /// Every solution that chooses `cell` next has at least this penalty. A penalty measures how
    /// badly the board's final sum misses the target. With a target of 50, a sum of 50 has penalty
    /// 0, and 47 has penalty 3. Any sum over 50 has a higher penalty than every sum under 50.
    int min_penalty;
    /// How promising it is to choose this cell, where higher is better.
    /// - Before the last move, this is how far the target lies inside the range of possible final
    ///   sums. Sums from 50 to 70 and a target of 62 give `8 * one_point`. A target outside the
    ///   range gives a negative number.
    /// - On the last move, this is `-min_penalty`, so the cell with the best final sum is
    ///   preferred.
    FixedPoint slack;
};
/// A list of possible next picks, each with estimates of how good it is.
using CandidatePicks = std::vector<CandidatePick>;

/// A choice of two methods for narrowing the range in which the board's final sum must lie. A
/// "sweep" is one pass forward and back over all the game's moves.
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

    /// Narrows the range in which the board's final sum is known to lie, so that a search can skip
    /// more cells.
    ///
    /// Spends about `allowance` (roughly in nanoseconds) on the end of the range that is nearer the
    /// target. `kind` selects the fast or the thorough method for that end. Spends a sixteenth as
    /// much on the other end, with the fast method. Charges all the work to `budget`.
    ///
    /// The thorough method needs a large enough allowance, or the fast one is used instead. Does
    /// nothing if the allowance is tiny, the board has only two cells, or cells times moves exceeds
    /// 300,000.
    void tighten(Work allowance, SweepKind kind, Budget& budget);

    /// Replaces the contents of `candidates` with the cells that are worth choosing next in
    /// `state`. A cell is worth choosing if it might lead to a solution that `goal` accepts.
    void list_candidates(const State& state, const SearchGoal& goal, CandidatePicks& candidates);

    /// Returns roughly how many nanoseconds one call of list_candidates() costs. The estimate
    /// includes the time that the caller spends on the cells in the list. It comes from a formula,
    /// not from a clock.
    Work listing_cost() const;

private:
    /// For each cell that can be chosen next from `state`, finds an upper and a lower limit on the
    /// final sum. Stores each upper limit times 1024 in `highest_sums_`. Stores each lower limit
    /// times -1024 in `negated_lowest_sums_`.
    void look_up_both_bounds(const State& state);

    /// Finds an upper and a lower limit on the board's final sum, for each cell that can be picked
    /// next from `state`. Stores the limits in `highest_sums_` and `negated_lowest_sums_`. Saves
    /// time by using a loose limit, such as "at least 0", when a tighter one would not help the
    /// search.
    ///
    /// Returns false if the limits show that no cell can meet `goal`. Do not use the stored limits
    /// in that case.
    bool look_up_needed_bounds(const State& state, const SearchGoal& goal);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// Gives a value that the final sum cannot exceed.
    Bound upper_bound_;
    /// Computes a lower limit on the board's final sum. A Bound can only compute upper limits, so
    /// this one works on the negated sum. For example, a result of -40 points means that the sum is
    /// at least 40.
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
