// Tells a search which picks are worth trying, and which of them look best. It judges each pick by
// an upper and a lower bound on the final sum (see bound.hpp).
#pragma once

#include <vector>

#include "logic/puzzle/solver/bound.hpp"
#include "logic/puzzle/solver/goal.hpp"

namespace arcade::puzzle::solver {

/// A possible next pick that the bounds have not ruled out, with estimates of how good it is.
struct Step {
    /// The number of the cell to pick.
    int cell;
    /// A lower bound on the penalty of every solution that makes this pick.
    int min_penalty;
    /// How promising the pick looks, where higher is better. This is how far the target lies inside
    /// the nearer of the two bounds on the final sum. For the last move, it is minus the penalty.
    Score slack;
};
using Steps = std::vector<Step>;

/// The kind of sweep (a pass over all the moves) that is used to tighten a bound.
enum class SweepKind {
    plain,  ///< Plain sweeps are fast, but soon stop improving the bound.
    soft,   ///< Soft sweeps are slower, but leave the bound tighter.
};

/// Uses an upper and a lower bound on the final sum to prune and rank the picks in a search.
class Guide {
public:
    /// Creates a guide whose bounds are crude until tighten() is called. `problem` must outlive it.
    explicit Guide(const Problem& problem)
        : problem_(problem),
          upper_bound_(problem, /*sign=*/+1),
          lower_bound_(problem, /*sign=*/-1) {}

    /// Spends about `allowance` work on tightening the bounds, so that they rule out more picks.
    /// Does nothing if the allowance is too small to be useful. `kind` applies to the bound that is
    /// nearer the target. The other bound always gets plain sweeps.
    void tighten(Work allowance, SweepKind kind, Budget& budget);

    /// Replaces the contents of `steps` with the picks from `state` that might still lead to a
    /// solution within the goal's limits.
    void list_steps(const State& state, const Goal& goal, Steps& steps);

    /// Returns the estimated work of one call of list_steps(), including the time that the caller
    /// spends on the picks that it lists.
    Work listing_cost() const;

private:
    /// Fills `highest_sums_` and `negated_lowest_sums_` with both bounds for each legal pick from
    /// `state`.
    void look_up_both_bounds(const State& state);

    /// Fills `highest_sums_` and `negated_lowest_sums_` for each legal pick from `state`, but saves
    /// time by using a trivial value for the bound farther from the target when it cannot matter.
    /// Returns false if the nearer bound alone rules out every pick, as it does in most states.
    bool look_up_needed_bounds(const State& state, const Goal& goal);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// Gives a value that the final sum cannot exceed.
    Bound upper_bound_;
    /// Gives a value that the final sum cannot fall below. Its results are negated.
    Bound lower_bound_;
    /// True if the target is nearer to the upper bound on the final sum than to the lower bound.
    bool is_upper_bound_nearer_ = true;
    /// The upper bound on the final sum after each legal pick, from the latest look-up. It is a
    /// member so that its memory is reused.
    std::vector<Score> highest_sums_;
    /// Minus the lower bound on the final sum after each legal pick, from the latest look-up. It is
    /// a member so that its memory is reused.
    std::vector<Score> negated_lowest_sums_;
};

}  // namespace arcade::puzzle::solver
