#include "logic/puzzle/solver/pick_ranker.hpp"

#include <algorithm>
#include <cstdlib>

namespace arcade::puzzle::solver {
namespace {

/// The largest problem, in cells times moves, whose bounds are tightened. Each cell takes 200 bytes
/// for each move, so the two bounds fit in 120 MB.
constexpr int max_bound_size = 300'000;

// The most sweeps in one round. Further sweeps gain less than spending the same work on searching.
constexpr Work max_plain_sweeps = 32;
constexpr Work max_soft_sweeps = 64;

/// If the allowance pays for fewer plain sweeps than this, none is run.
constexpr int min_plain_sweeps = 2;
/// If the allowance pays for fewer soft sweeps than this, plain sweeps are run instead.
constexpr int min_soft_sweeps = 4;

// The range of the softness that is passed to Pricing::soft().
constexpr FixedPoint max_softness = 800;
constexpr FixedPoint min_softness = 80;
/// The most that the softness falls from one sweep to the next. A short round starts less soft.
constexpr FixedPoint max_softness_step = 45;

/// Converts an upper bound to a whole sum. Real sums are integers, so it can be rounded down.
int round_down(FixedPoint high) {
    return high / one_point;
}

/// Converts a lower bound to a whole sum. Real sums are integers, so it can be rounded up.
int round_up(FixedPoint low) {
    return (low + one_point - 1) / one_point;
}

/// Tightens `bound` with as many plain sweeps as the allowance pays for.
void sweep_plainly(Bound& bound, Work allowance, Budget& budget) {
    const Pricing plain = Pricing::plain();
    const Work sweeps = std::min(allowance / bound.estimated_sweep_work(plain), max_plain_sweeps);
    if (sweeps < min_plain_sweeps) return;
    for (Work done = 0; done < sweeps && !budget.exhausted(); ++done) bound.sweep(plain, budget);
}

/// Tightens `bound` with soft sweeps, followed by one strict sweep. Each sweep is less soft than
/// the one before, which is known as annealing. The early sweeps move the prices a long way, and
/// the later ones fine-tune them.
void sweep_softly(Bound& bound, Work allowance, Budget& budget) {
    const Work cost = bound.estimated_sweep_work(Pricing::soft(min_softness));
    const int sweeps = static_cast<int>(std::min(allowance / cost, max_soft_sweeps));
    if (sweeps < min_soft_sweeps) {
        sweep_plainly(bound, allowance, budget);
        return;
    }
    const FixedPoint softness_step =
        std::min((max_softness - min_softness) / sweeps, max_softness_step);
    for (int left = sweeps; left > 0 && !budget.exhausted(); --left) {
        bound.sweep(Pricing::soft(min_softness + left * softness_step), budget);
    }
    bound.sweep(Pricing::strict(), budget);
}

}  // namespace

void PickRanker::tighten(Work allowance, SweepKind kind, Budget& budget) {
    if (problem_.cells() * problem_.moves() > max_bound_size) return;
    // A board of two cells has no choices to prune. Its prices would also grow without limit,
    // because no cell competes with another for a visit.
    if (problem_.branching_factor() == 1) return;
    // The bound nearer the target does nearly all of the pruning.
    look_up_both_bounds(problem_.start());
    const FixedPoint target = problem_.target() * one_point;
    const FixedPoint highest_sum = std::ranges::max(highest_sums_);
    const FixedPoint lowest_sum = -std::ranges::max(negated_lowest_sums_);
    is_upper_bound_nearer_ = highest_sum - target < target - lowest_sum;
    Bound& nearer = is_upper_bound_nearer_ ? upper_bound_ : lower_bound_;
    Bound& farther = is_upper_bound_nearer_ ? lower_bound_ : upper_bound_;
    if (kind == SweepKind::soft) {
        sweep_softly(nearer, allowance, budget);
    } else {
        sweep_plainly(nearer, allowance, budget);
    }
    const Work allowance_for_farther = allowance / 16;
    sweep_plainly(farther, allowance_for_farther, budget);
}

void PickRanker::list_candidates(const State& state, const SearchGoal& goal,
                                 CandidatePicks& candidates) {
    candidates.clear();
    if (!look_up_needed_bounds(state, goal)) return;
    const std::vector<int>& choices = problem_.choices(state);
    const int target = problem_.target();
    const bool is_first_move = state.current != no_cell && state.moves_made == 0;
    const bool is_last_move = Problem::moves_made_after_pick(state) == problem_.moves();
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const FixedPoint high = highest_sums_[i];
        const FixedPoint low = -negated_lowest_sums_[i];
        const int best_possible_sum = std::min(std::max(target, round_up(low)), round_down(high));
        const int min_penalty = penalty(best_possible_sum, target);
        if (min_penalty >= goal.penalty_limit) continue;
        const int cell = choices[i];
        if (is_first_move) {
            const int distance = std::abs(state.sum + problem_.gain(state, cell) - target);
            if (distance >= goal.opening_distance_limit) continue;
        }
        const FixedPoint slack = std::min(high - target * one_point, target * one_point - low);
        // The last move's sum is known, so rank it by penalty: just over is worse than just under.
        candidates.push_back({.cell = cell,
                              .min_penalty = min_penalty,
                              .slack = is_last_move ? -min_penalty : slack});
    }
}

Work PickRanker::listing_cost() const {
    constexpr Work fixed_cost = 60;
    constexpr Work cost_per_choice = 8;
    return fixed_cost + cost_per_choice * problem_.branching_factor() +
           upper_bound_.look_up_cost() + lower_bound_.look_up_cost();
}

void PickRanker::look_up_both_bounds(const State& state) {
    upper_bound_.look_up(state, highest_sums_);
    lower_bound_.look_up(state, negated_lowest_sums_);
}

bool PickRanker::look_up_needed_bounds(const State& state, const SearchGoal& goal) {
    // If the nearer bound shows that no pick can pass the target, the other bound cannot affect any
    // pick. The lowest or highest sum of any board then stands in for it, which saves a look-up.
    const int target = problem_.target();
    if (is_upper_bound_nearer_) {
        upper_bound_.look_up(state, highest_sums_);
        const FixedPoint highest = std::ranges::max(highest_sums_);
        if (highest > target * one_point) {
            lower_bound_.look_up(state, negated_lowest_sums_);
        } else {
            if (penalty(round_down(highest), target) >= goal.penalty_limit) return false;
            negated_lowest_sums_.assign(highest_sums_.size(), 0);
        }
    } else {
        lower_bound_.look_up(state, negated_lowest_sums_);
        const FixedPoint lowest = -std::ranges::max(negated_lowest_sums_);
        if (lowest < target * one_point) {
            upper_bound_.look_up(state, highest_sums_);
        } else {
            if (penalty(round_up(lowest), target) >= goal.penalty_limit) return false;
            highest_sums_.assign(negated_lowest_sums_.size(),
                                 max_digit * problem_.cells() * one_point);
        }
    }
    return true;
}

}  // namespace arcade::puzzle::solver
