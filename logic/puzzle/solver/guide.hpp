// Tells a search which picks are worth trying, and which look best, from a bound on each side.
#pragma once

#include <vector>

#include "logic/puzzle/solver/bound.hpp"
#include "logic/puzzle/solver/goal.hpp"

namespace arcade::puzzle::solver {

/// A pick that may still lead to the goal.
struct Step {
    int cell;
    int least_penalty;  ///< No line through it ends better.
    Score room;         ///< How far the target is inside the nearer bound. More looks better.
};
using Steps = std::vector<Step>;

class Guide {
public:
    explicit Guide(const Problem& problem)
        : problem_(problem), ceiling_(problem, +1), floor_(problem, -1) {}

    /// Spends about `allowance` on the bounds, or nothing if that is too little to be of use.
    /// With `softly` the nearer bound gets soft sweeps, which are slower but leave it tighter.
    void tighten(Work allowance, bool softly, Budget& budget);

    /// Replaces `steps` with those from `state` that the bounds do not rule out.
    void list_steps(const State& state, const Goal& goal, Steps& steps);

    /// What one call of list_steps() costs, with the caller's handling of the steps.
    Work listing_cost() const;

private:
    void look_up(const State& state);
    bool look_up_what_matters(const State& state, const Goal& goal);

    const Problem& problem_;
    Bound ceiling_;
    Bound floor_;
    bool aiming_high_ = true;  ///< Whether the ceiling is the bound nearer the target.
    // The last look-up's results. They are members so that a search allocates nothing.
    std::vector<Score> highs_;
    std::vector<Score> negated_lows_;
};

}  // namespace arcade::puzzle::solver
