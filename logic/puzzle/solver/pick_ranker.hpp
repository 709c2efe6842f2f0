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
    /// How promising this pick is, where higher is better.
    ///
    /// After the pick, the final sum must lie in a certain range. The slack is how far inside that
    /// range the target is, and is negative if the target is outside. For the last move, the slack
    /// is minus the final sum's penalty() instead.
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

/// Uses an upper and a lower bound on the final sum to prune and rank the picks in a search.
class PickRanker {
public:
    /// Creates a ranker for a search of `problem`, which must outlive it. The ranker rules out few
    /// picks until tighten() has been called.
    explicit PickRanker(const Problem& problem)
        : problem_(problem),
          upper_bound_(problem, /*sign=*/+1),
          lower_bound_(problem, /*sign=*/-1) {}

    /// Tightens the upper and lower bounds on the final sum, so that they rule out more picks.
    /// Spends about `allowance` units of work from `budget`. Most of that goes on the bound that is
    /// nearer the target, using the method `kind`.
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
    /// Fills `highest_sums_` and `negated_lowest_sums_` with both bounds for each legal pick from
    /// `state`.
    void look_up_both_bounds(const State& state);

    /// Finds the highest and lowest possible final sum after each legal pick from `state`, and
    /// stores them in `highest_sums_` and `negated_lowest_sums_`. To save time, a bound that cannot
    /// affect the search gets a loose value.
    ///
    /// Returns false, leaving one list unfilled, if no pick can meet `goal`.
    bool look_up_needed_bounds(const State& state, const SearchGoal& goal);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// Gives a value that the final sum cannot exceed.
    Bound upper_bound_;
    /// Gives a value that the final sum cannot fall below. The value is negated, because a Bound
    /// always computes a maximum.
    Bound lower_bound_;
    /// True if the target was nearer to the upper bound on the final sum than to the lower bound,
    /// when tighten() last compared them. The nearer bound is looked up first.
    bool is_upper_bound_nearer_ = true;
    /// The upper bound on the final sum after each legal pick, from the latest look-up. It is a
    /// member so that its memory is reused.
    std::vector<FixedPoint> highest_sums_;
    /// Minus the lower bound on the final sum after each legal pick, from the latest look-up. It is
    /// a member so that its memory is reused.
    std::vector<FixedPoint> negated_lowest_sums_;
};

}  // namespace arcade::puzzle::solver
