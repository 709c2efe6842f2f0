#include "logic/puzzle/solver/depth_first.hpp"

#include <algorithm>
#include <tuple>

namespace arcade::puzzle::solver {

bool DepthFirst::go_on(Work allowance) {
    stop_at_ = budget_.spent() + allowance;
    dead_ends_.grow_for(allowance);
    return explore();
}

/// False if it was cut short.
bool DepthFirst::explore() {
    if (problem_.finished(state_)) {
        // The last move's bound is exact, so this line beats the goal.
        goal_.record(problem_.line(picks_), state_.sum, problem_.target());
        return true;
    }

    Steps& steps = steps_by_depth_[picks_.size()];
    const bool is_first_visit = steps.empty();
    if (is_first_visit) {
        if (!budget_.spend(guide_.listing_cost()) || budget_.spent() > stop_at_) return false;
        guide_.list_steps(state_, goal_, steps);
        // Most states have no steps. Listing them is quicker than a look-up in the table,
        // so it comes first.
        if (steps.empty() || dead_ends_.contains(state_)) {
            steps.clear();
            return true;
        }
        // Steps are taken from the back, so the best goes last: the most room,
        // and then the lowest cell.
        std::ranges::sort(steps, [](const Step& a, const Step& b) {
            return std::tie(a.room, b.cell) < std::tie(b.room, a.cell);
        });
    }

    for (; !steps.empty(); steps.pop_back()) {
        // The goal rises with each line found, so a step may no longer be worth trying.
        if (goal_.met() || steps.back().least_penalty >= goal_.penalty_below) {
            drop_deeper_steps();
        } else if (!explore_after(steps.back().cell)) {
            return false;
        }
    }
    dead_ends_.add(state_);
    return true;
}

/// Clears the steps that a paused search left below this depth,
/// as the step that led to them is being skipped.
void DepthFirst::drop_deeper_steps() {
    for (std::size_t depth = picks_.size() + 1; !steps_by_depth_[depth].empty(); ++depth) {
        steps_by_depth_[depth].clear();
    }
}

bool DepthFirst::explore_after(int cell) {
    const Problem::Undo undo = problem_.pick(state_, cell);
    picks_.push_back(cell);
    const bool complete = explore();
    picks_.pop_back();
    problem_.take_back(state_, undo);
    return complete;
}

}  // namespace arcade::puzzle::solver
