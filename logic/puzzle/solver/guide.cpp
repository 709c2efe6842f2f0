#include "logic/puzzle/solver/guide.hpp"

#include <algorithm>
#include <cstdlib>

namespace arcade::puzzle::solver {
namespace {

/// The most cells times moves that get a bound. Each takes 200 bytes, so two bounds fit in 120 MB.
constexpr int largest_bound = 300'000;

/// After a few dozen, sweeps gain less than the search that the same work would buy.
constexpr Work most_sweeps = 32;

void sweep(Bound& bound, Work allowance, Budget& budget) {
    const Work sweeps = std::min(allowance / bound.sweep_cost(), most_sweeps);
    if (sweeps < 2) return;
    for (Work done = 0; done < sweeps && !budget.exhausted(); ++done) bound.sweep(budget);
}

}  // namespace

void Guide::tighten(Work allowance, Budget& budget) {
    if (problem_.cells() * problem_.moves() > largest_bound) return;
    // Two cells leave no choice to prune, and with no rival for a visit, prices grow without limit.
    if (problem_.branching() == 1) return;
    // The bound nearer the target does nearly all of the pruning.
    look_up(problem_.start());
    const Score target = problem_.target() * point;
    aiming_high_ = std::ranges::max(highs_) - target < target + std::ranges::max(negated_lows_);
    sweep(aiming_high_ ? ceiling_ : floor_, allowance, budget);
    sweep(aiming_high_ ? floor_ : ceiling_, allowance / 16, budget);
}

void Guide::list_steps(const State& state, const Goal& goal, Steps& steps) {
    look_up_what_matters(state);
    const std::vector<int>& choices = problem_.choices(state);
    const int target = problem_.target();
    const bool opening = state.at != nowhere && state.made == 0;
    const bool last = Problem::made_after_pick(state) == problem_.moves();
    steps.clear();
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Score high = highs_[i];
        const Score low = -negated_lows_[i];
        // Sums are whole, so both bounds round inward.
        const int nearest = std::min(std::max(target, (low + point - 1) / point), high / point);
        const int least_penalty = penalty(nearest, target);
        if (least_penalty >= goal.penalty_below) continue;
        const int cell = choices[i];
        if (opening) {
            const int distance = std::abs(state.sum + problem_.gain(state, cell) - target);
            if (distance >= goal.opening_below) continue;
        }
        // At the last move the sum is known, and being just over is far worse than just under.
        const Score room = std::min(high - target * point, target * point - low);
        steps.push_back({cell, least_penalty, last ? -least_penalty : room});
    }
}

Work Guide::listing_cost() const {
    return 60 + 8 * problem_.branching() + ceiling_.look_up_cost() + floor_.look_up_cost();
}

void Guide::look_up(const State& state) {
    ceiling_.look_up(state, highs_);
    floor_.look_up(state, negated_lows_);
}

/// Where the nearer bound keeps every choice from passing the target, the other cannot change a
/// step. So the lowest or highest sum of any grid stands in for it, which saves a look-up.
void Guide::look_up_what_matters(const State& state) {
    const Score target = problem_.target() * point;
    if (aiming_high_) {
        ceiling_.look_up(state, highs_);
        if (std::ranges::max(highs_) > target) {
            floor_.look_up(state, negated_lows_);
        } else {
            negated_lows_.assign(highs_.size(), 0);
        }
    } else {
        floor_.look_up(state, negated_lows_);
        if (-std::ranges::max(negated_lows_) < target) {
            ceiling_.look_up(state, highs_);
        } else {
            highs_.assign(negated_lows_.size(), 9 * problem_.cells() * point);
        }
    }
}

}  // namespace arcade::puzzle::solver
