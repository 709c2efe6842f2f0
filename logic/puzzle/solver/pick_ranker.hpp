// Tells a search which picks are worth trying, and which of them look best. It judges each pick by
// an upper and a lower bound on the final sum (see bound.hpp).
#pragma once

#include <vector>

#include "logic/puzzle/solver/bound.hpp"
#include "logic/puzzle/solver/goal.hpp"

namespace arcade::puzzle::solver {

/// A possible next pick that may lead to a good enough solution, with estimates of how good it is.
struct CandidatePick {
    /// The number of the cell to pick.
    int cell;
    /// No solution that makes this pick can have a lower penalty than this. A penalty measures how
    /// badly the final sum misses the target.
    int min_penalty;
    /// How promising it is to pick this cell, where higher is better.
    ///
    /// It says how far the target is inside the range of final sums that remain possible. For sums
    /// from 50 to 70 and a target of 62, it is `8 * one_point`. It is negative if the target is
    /// outside the range.
    ///
    /// For the last move of the game, it is `-min_penalty` instead.
    FixedPoint slack;
};
/// A list of possible next picks, each with estimates of how good it is.
using CandidatePicks = std::vector<CandidatePick>;

/// The method for tightening a bound on the final sum. Both methods work in sweeps, which are
/// passes forward and back over all the moves.
enum class SweepKind {
    plain,  ///< Plain sweeps are fast, but soon stop improving the bound.
    soft,   ///< Soft sweeps are slower, but leave the bound tighter.
};

/// Tells a search which cells are worth picking next, and how promising each one is.
///
/// For each legal cell, it works out a range that the board's final sum must lie in. It leaves out
/// a cell if no sum in that range would be good enough.
class PickRanker {
public:
    /// Creates an object that estimates which cells are worth trying next in a search of `problem`.
    /// The estimates start out rough, so call tighten() to rule out more of the hopeless cells.
    /// `problem` must outlive this object.
    explicit PickRanker(const Problem& problem)
        : problem_(problem),
          upper_bound_(problem, /*sign=*/+1),
          lower_bound_(problem, /*sign=*/-1) {}

    /// Tightens the upper and lower limits on the final sum, so that they rule out more picks. The
    /// limit that is nearer the target gets about `allowance` units of work, using the method
    /// `kind`. The other limit gets a sixteenth as much, using the plain method. All the work is
    /// counted in `budget`.
    ///
    /// Does nothing if the allowance is too small, or if the puzzle is huge or has only two cells.
    void tighten(Work allowance, SweepKind kind, Budget& budget);

    /// Replaces the contents of `candidates` with the picks from `state` that might still lead to a
    /// solution within the goal's limits.
    void list_candidates(const State& state, const SearchGoal& goal, CandidatePicks& candidates);

    /// Returns the estimated work of one call of list_candidates(), including the time that the
    /// caller spends on the picks that it lists.
    Work listing_cost() const;

private:
    /// Finds an upper and a lower limit on the final sum, for each cell that can be picked next
    /// from `state`. Stores the upper limits in `highest_sums_`. Stores the lower limits, negated,
    /// in `negated_lowest_sums_`.
    void look_up_both_bounds(const State& state);

    /// Computes upper and lower limits on the board's final sum, for each cell that can be picked
    /// next from `state`. Stores them in `highest_sums_` and `negated_lowest_sums_`, multiplied by
    /// 1024. If one list cannot affect the search, fills it with the limit for any board, to save
    /// time.
    ///
    /// Returns false if the first list already shows that no pick can meet `goal`. The other list
    /// is then left out of date.
    bool look_up_needed_bounds(const State& state, const SearchGoal& goal);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// Gives a value that the final sum cannot exceed.
    Bound upper_bound_;
    /// Computes a limit that the board's final sum cannot fall below. The limit comes back negated,
    /// because a Bound can only compute a maximum. For example, a limit of -40 points means that
    /// the final sum will be at least 40.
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
