#include "logic/puzzle/solver/depth_first.hpp"

#include <algorithm>
#include <tuple>

namespace arcade::puzzle::solver {

bool DepthFirst::resume(Work allowance) {
    pause_at_ = budget_.spent() + allowance;
    searched_states_.grow_for(allowance);
    return explore();
}

bool DepthFirst::explore() {
    if (problem_.finished(state_)) {
        // The last move's bound is exact, so this solution is within the goal's limits.
        goal_.record(problem_.to_picks(path_), state_.sum, problem_.target());
        return true;
    }

    CandidatePicks& candidates = candidates_by_depth_[path_.size()];
    const bool is_first_visit = candidates.empty();
    if (is_first_visit) {
        const bool has_budget_left = budget_.spend(ranker_.listing_cost());
        if (!has_budget_left || budget_.spent() > pause_at_) return false;
        ranker_.list_candidates(state_, goal_, candidates);
        // Most states have no candidates. Listing them is quicker than a look-up in the table,
        // so it comes first.
        if (candidates.empty() || searched_states_.contains(state_)) {
            candidates.clear();
            return true;
        }
        // Candidates are taken from the back, so the best goes last: the most slack,
        // and then the lowest cell number.
        std::ranges::sort(candidates, [](const CandidatePick& a, const CandidatePick& b) {
            return std::tie(a.slack, b.cell) < std::tie(b.slack, a.cell);
        });
    }

    for (; !candidates.empty(); candidates.pop_back()) {
        // Each solution found tightens the goal, so a candidate may no longer be worth trying.
        if (goal_.is_met() || candidates.back().min_penalty >= goal_.penalty_limit) {
            drop_deeper_candidates();
        } else if (!explore_after(candidates.back().cell)) {
            return false;
        }
    }
    searched_states_.add(state_);
    return true;
}

void DepthFirst::drop_deeper_candidates() {
    for (std::size_t depth = path_.size() + 1; !candidates_by_depth_[depth].empty(); ++depth) {
        candidates_by_depth_[depth].clear();
    }
}

bool DepthFirst::explore_after(int cell) {
    const Problem::UndoRecord record = problem_.pick(state_, cell);
    path_.push_back(cell);
    const bool complete = explore();
    path_.pop_back();
    problem_.undo(state_, record);
    return complete;
}

}  // namespace arcade::puzzle::solver
