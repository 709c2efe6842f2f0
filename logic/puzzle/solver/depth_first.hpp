// Depth-first search, which tries every solution that the bounds do not rule out. If the search
// runs to completion, it has proved that no better solution exists.
#pragma once

#include <vector>

#include "logic/puzzle/solver/pick_ranker.hpp"
#include "logic/puzzle/solver/transposition_table.hpp"

namespace arcade::puzzle::solver {

/// A depth-first search for the puzzle's best solution. The search can be paused and resumed. For
/// speed, it makes and undoes moves on a single State instead of copying the State.
class DepthFirst {
public:
    /// Prepares a search of `problem` from its starting state. `ranker` lists the picks to try,
    /// `goal` receives the solutions, and `budget` limits the work. All four must outlive this
    /// object.
    DepthFirst(const Problem& problem, PickRanker& ranker, SearchGoal& goal, Budget& budget)
        : problem_(problem), ranker_(ranker), goal_(goal), budget_(budget) {}

    /// Starts the search, or continues it from where it paused. The search pauses after about
    /// `allowance` units of work, each of which takes roughly a nanosecond. Each better solution is
    /// stored in the SearchGoal that was passed to the constructor.
    ///
    /// Returns true if the search is complete. Returns false if the allowance or the constructor's
    /// Budget ran out first.
    bool resume(Work allowance);

private:
    /// Searches the ways to finish the puzzle from `state_`, and passes each better solution to
    /// `goal_`. Returns true if that search is complete. Returns false if it had to pause because
    /// it reached its limit on computation. A later call carries on from where it paused.
    bool explore();

    /// Picks `cell`, searches the ways to finish the game from there, and undoes the pick. Returns
    /// true if that search is complete. Returns false if the search reached its limit on work and
    /// had to pause.
    bool explore_after(int cell);

    /// Clears the lists of cells still to be tried for all moves after the current move.
    ///
    /// Call this when skipping a cell. The search may have paused while trying that cell, and left
    /// those lists behind. The lists would be wrong for any other cell.
    void drop_deeper_candidates();

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// Lists the cells that are worth choosing next, from each position that the search reaches.
    PickRanker& ranker_;
    /// Says how good a solution must be, and receives each improved solution.
    SearchGoal& goal_;
    /// Counts the work done, and sets the overall limit on it.
    Budget& budget_;
    /// The value of budget_.spent() beyond which the current call of resume() must pause.
    Work pause_at_ = 0;
    /// States that have been searched completely, and can be skipped if they are reached again.
    TranspositionTable searched_states_{problem_};
    /// The state that is being searched. It changes as picks are made and undone.
    State state_ = problem_.start();
    /// The picks that lead from the starting state to `state_`.
    CellNumbers path_;
    /// For each depth of the search, a list of the cells still to be tried. The search takes cells
    /// from the back of each list. The lists are kept during a pause, so that resume() can continue
    /// from the same place.
    std::vector<CandidatePicks> candidates_by_depth_ =
        std::vector<CandidatePicks>(problem_.moves() + 2);
};

}  // namespace arcade::puzzle::solver
