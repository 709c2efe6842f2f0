#include "logic/puzzle/solver/guide.hpp"

#include <algorithm>
#include <cstdlib>

namespace arcade::puzzle::solver {
namespace {

/// The most cells times moves that get a bound. Each takes 200 bytes, so two bounds fit in 120 MB.
constexpr int largest_bound = 300'000;

// After this many in a round, sweeps gain less than the search that the same work would buy.
constexpr Work most_plain_sweeps = 32;
constexpr Work most_soft_sweeps = 64;

// With fewer than this, plain sweeps do more good.
constexpr int fewest_soft_sweeps = 4;

// A round's softness stays between these.
constexpr Score most_softness = 800;
constexpr Score least_softness = 80;
/// Softness falls by at most this much a sweep, so a short round starts less soft.
constexpr Score greatest_fall = 45;

// Sums are whole, so both bounds round inward.
int round_down(Score high) {
    return high / point;
}

int round_up(Score low) {
    return (low + point - 1) / point;
}

void sweep_plainly(Bound& bound, Work allowance, Budget& budget) {
    const Pricing plain = Pricing::plain();
    const Work sweeps = std::min(allowance / bound.sweep_cost(plain), most_plain_sweeps);
    if (sweeps < 2) return;
    for (Work done = 0; done < sweeps && !budget.exhausted(); ++done) bound.sweep(plain, budget);
}

/// Each sweep is less soft than the last, which is known as annealing. The softest move the prices
/// far, and the rest settle them.
void sweep_softly(Bound& bound, Work allowance, Budget& budget) {
    const Work cost = bound.sweep_cost(Pricing::soft(least_softness));
    const int sweeps = static_cast<int>(std::min(allowance / cost, most_soft_sweeps));
    if (sweeps < fewest_soft_sweeps) {
        sweep_plainly(bound, allowance, budget);
        return;
    }
    const Score fall = std::min((most_softness - least_softness) / sweeps, greatest_fall);
    for (int left = sweeps; left > 0 && !budget.exhausted(); --left) {
        bound.sweep(Pricing::soft(least_softness + left * fall), budget);
    }
    bound.sweep(Pricing::strict(), budget);
}

}  // namespace

void Guide::tighten(Work allowance, bool softly, Budget& budget) {
    if (problem_.cells() * problem_.moves() > largest_bound) return;
    // Two cells leave no choice to prune, and with no rival for a visit, prices grow without limit.
    if (problem_.branching() == 1) return;
    // The bound nearer the target does nearly all of the pruning.
    look_up(problem_.start());
    const Score target = problem_.target() * point;
    aiming_high_ = std::ranges::max(highs_) - target < target + std::ranges::max(negated_lows_);
    Bound& nearer = aiming_high_ ? ceiling_ : floor_;
    Bound& farther = aiming_high_ ? floor_ : ceiling_;
    if (softly) {
        sweep_softly(nearer, allowance, budget);
    } else {
        sweep_plainly(nearer, allowance, budget);
    }
    sweep_plainly(farther, allowance / 16, budget);
}

void Guide::list_steps(const State& state, const Goal& goal, Steps& steps) {
    steps.clear();
    if (!look_up_what_matters(state, goal)) return;
    const std::vector<int>& choices = problem_.choices(state);
    const int target = problem_.target();
    const bool opening = state.at != nowhere && state.made == 0;
    const bool last = Problem::made_after_pick(state) == problem_.moves();
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Score high = highs_[i];
        const Score low = -negated_lows_[i];
        const int nearest = std::min(std::max(target, round_up(low)), round_down(high));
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
/// False if the nearer bound alone rules out every choice, as it does in most states.
bool Guide::look_up_what_matters(const State& state, const Goal& goal) {
    const int target = problem_.target();
    if (aiming_high_) {
        ceiling_.look_up(state, highs_);
        const Score highest = std::ranges::max(highs_);
        if (highest > target * point) {
            floor_.look_up(state, negated_lows_);
        } else {
            if (penalty(round_down(highest), target) >= goal.penalty_below) return false;
            negated_lows_.assign(highs_.size(), 0);
        }
    } else {
        floor_.look_up(state, negated_lows_);
        const Score least = -std::ranges::max(negated_lows_);
        if (least < target * point) {
            ceiling_.look_up(state, highs_);
        } else {
            if (penalty(round_up(least), target) >= goal.penalty_below) return false;
            highs_.assign(negated_lows_.size(), 9 * problem_.cells() * point);
        }
    }
    return true;
}

}  // namespace arcade::puzzle::solver
