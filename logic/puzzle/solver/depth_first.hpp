// Depth-first search: tries every line that the bounds do not rule out, so finishing is a proof.
#pragma once

#include <vector>

#include "logic/puzzle/solver/guide.hpp"
#include "logic/puzzle/solver/transposition_table.hpp"

namespace arcade::puzzle::solver {

/// One search, which makes and takes back its picks on a single state.
class DepthFirst {
public:
    DepthFirst(const Problem& problem, Guide& guide, Goal& goal, Budget& budget)
        : problem_(problem), guide_(guide), goal_(goal), budget_(budget) {}

    /// Searches from where the last call stopped, and records each better line in the goal. True if
    /// no line of interest is left, and false if the allowance or the budget ran out first.
    bool go_on(Work allowance);

private:
    bool explore();
    bool explore_after(int cell);
    void drop_deeper_steps();

    const Problem& problem_;
    Guide& guide_;
    Goal& goal_;
    Budget& budget_;
    Work stop_at_ = 0;
    TranspositionTable dead_ends_{problem_};
    State state_ = problem_.start();
    Picks picks_;
    /// The steps still to finish at each depth, with the next one last. A search that is cut short
    /// leaves them here, and they lead the next call back to the same place.
    std::vector<Steps> steps_by_depth_ = std::vector<Steps>(problem_.moves() + 2);
};

}  // namespace arcade::puzzle::solver
