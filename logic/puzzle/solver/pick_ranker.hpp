// Tells a search which picks are worth trying, and which of them look best. It judges each pick by
// an upper and a lower bound on the final sum (see bound.hpp).
#pragma once

#include <vector>

#include "logic/puzzle/solver/bound.hpp"
#include "logic/puzzle/solver/goal.hpp"

namespace arcade::puzzle::solver {

/// A possible next pick that the bounds have not ruled out, with estimates of how good it is.
struct CandidatePick {
    /// The number of the cell to pick.
    int cell;
    /// No solution that makes this pick can have a lower penalty than this. A penalty measures how
    /// badly the final sum misses the target.
    int min_penalty;
    /// Ranks this pick, and higher is better. The bounds give a lowest and a highest final sum. The
    /// slack is the smaller of `highest - target` and `target - lowest`, in 1/1024ths, so it is
    /// negative if the target is out of range. On the last move it is `-penalty()` instead.
    FixedPoint slack;
};
/// A list of possible next picks, each with estimates of how good it is.
using CandidatePicks = std::vector<CandidatePick>;

/// The kind of sweep that is used to tighten a bound on the final sum. A sweep is one pass forward
/// and back over all the moves.
enum class SweepKind {
    plain,  ///< Plain sweeps are fast, but soon stop improving the bound.
    soft,   ///< Soft sweeps are slower, but leave the bound tighter.
};

/// Uses an upper and a lower bound on the final sum to prune and rank the picks in a search.
class PickRanker {
public:
    /// Creates a guide for a search of `problem`, which must outlive the guide. Its bounds on the
    /// final sum rule out few picks until tighten() is called.
    explicit PickRanker(const Problem& problem)
        : problem_(problem),
          upper_bound_(problem, /*sign=*/+1),
          lower_bound_(problem, /*sign=*/-1) {}

    /// Spends about `allowance` units of work from `budget` on tightening the bounds on the final
    /// sum, so that they rule out more picks. `kind` selects the method for the bound nearer the
    /// target, and the other uses the plain method. Does nothing if the allowance is too small, or
    /// if the puzzle is huge or has only two cells.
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

    /// Fills `highest_sums_` and `negated_lowest_sums_` with bounds on the final sum after each
    /// legal pick from `state`. Looks up the bound nearer the target first, and uses a trivial
    /// value for the other if it cannot matter. Returns false, leaving the other list unfilled, if
    /// the nearer bound shows that no pick can meet `goal`.
    bool look_up_needed_bounds(const State& state, const SearchGoal& goal);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// Gives a value that the final sum cannot exceed.
    Bound upper_bound_;
    /// Computes a value that the final sum cannot fall below. It returns minus that value, because
    /// a Bound always computes a maximum.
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
