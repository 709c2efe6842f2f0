// A Lagrangian bound: a score that no solution from a given state can beat.
//
// The puzzle is hard because a solution must remember what it did to every cell. So split the game
// among players who each remember one digit, and let each plan alone, by dynamic programming:
//
// - The walker plans the path. It moves along rows and columns, but is free to imagine any digit
//   in the cell that it lands on.
// - Each cell's keeper plans that cell's digit, and scores the digit that it ends with. It is free
//   to imagine a visit, with any B, at any move (but not at two in a row, as no path can do that).
//
// Left like that, every keeper would imagine its way to a 9. So each possible visit, such as "at
// move 3, c2 turns from 4 into 8", has a price: the keeper pays it, and the walker earns it.
//
// Why this is a bound: a real solution is one plan for everybody, in which they all agree on the
// visits. Each price is then paid once and earned once, so their scores add up to the solution's
// own. Each player's best plan is at least as good as its part in that solution. So the best plans
// add up to at least the score of every real solution, *whatever the prices are*.
//
// For example, take the board "2 5" and one move, a +. The best real solution is a1 b1, which turns
// the 2 into 7, for a sum of 12.
//
// - With every price 0, a1's keeper imagines 2 + 7, b1's imagines 5 + 4, and the walker earns
//   nothing. The bound is 9 + 9 + 0 = 18.
// - Now price each visit at what it adds to the digit. Turning 2 into 9 costs 7, so no visit helps
//   a keeper, and they score 2 and 5. The walker has one move, so it earns one price, at best that
//   7. The bound is 2 + 5 + 7 = 14.
// - The walker got its 7 by imagining a 7 in b1. Sweeps put a price on that too, and reach 12.
//
// Why the bound is tight: prices can make the players agree. If a keeper wants a visit that the
// walker does not, a higher price makes it worth less to the keeper and more to the walker. A
// "sweep" goes through the moves, forward and then back, and sets each move's prices to even out
// such disagreements. The prices are never stored, because only the best scores that follow from
// them are needed.
#pragma once

#include <vector>

#include "logic/puzzle/solver/budget.hpp"
#include "logic/puzzle/solver/pricing.hpp"
#include "logic/puzzle/solver/problem.hpp"

namespace arcade::puzzle::solver {

/// Computes a limit on the final sum that can be reached from a state, so that a search can skip
/// picks that cannot lead to a better solution.
class Bound {
public:
    /// Creates a bound on the final sum of `problem`, which must outlive it. A `sign` of +1 gives
    /// an upper bound. A `sign` of -1 gives a lower bound, which is reported as minus its value.
    Bound(const Problem& problem, int sign) : problem_(problem), sign_(sign) {}

    /// Tightens the bound on the final sum by recomputing its tables, forward through the moves and
    /// then back, with the strategy `pricing`. Stops early if `budget` runs out. Unless the latest
    /// call finished, look_up() assumes only that each move changes the sum by at most 9.
    void sweep(const Pricing& pricing, Budget& budget);

    /// Returns roughly how much computation one call of sweep() takes with the strategy `pricing`.
    /// A sweep tightens the limit on the final sum that can be reached.
    Work estimated_sweep_work(const Pricing& pricing) const;

    /// Replaces the contents of `bounds` with one value for each legal pick from `state`, in the
    /// order of Problem::choices(). After that pick, the final sum times `sign_` (+1 or -1) cannot
    /// exceed the value. Values are in fixed point, where 1024 stands for 1.
    void look_up(const State& state, std::vector<FixedPoint>& bounds) const;

    /// Returns the estimated work of one call of look_up().
    Work look_up_cost() const;

private:
    /// The dynamic programming tables for one move. To compute the bound, the puzzle is split
    /// between a "walker", who plans the path, and one "keeper" for each cell, who plans that
    /// cell's digit. The tables hold their best scores before and after this move. The scores for
    /// later moves make up the bound. Those for earlier moves only help to tighten it, so they may
    /// be approximate. Soft pricing leaves all the scores slightly higher.
    struct MoveTables {
        /// The best score that the walker (the path's planner) can earn before this move, if it
        /// arrives at the given cell and assumes that the cell holds the given digit.
        ScoreTable path_score_before;
        /// The best score that the walker (the path's planner) can earn after this move, if it
        /// leaves the given cell for a cell that it assumes holds the given digit.
        ScoreTable path_score_after;
        /// Entry `[cell][digit]` is the best score that `cell`, planned separately from the path,
        /// can earn up to and including this move, if it then holds `digit`.
        ScoreTable cell_score_until;
        /// The best score that each cell's keeper (its digit's planner) can earn from this move to
        /// the end, if the cell starts with the given digit.
        ScoreTable cell_score_from;
        /// The best combined score of the walker (the path's planner) and one cell's keeper (its
        /// digit's planner) from this move to the end. Entry `[cell][digit]` assumes that this move
        /// changes `cell` while it holds `digit`.
        ScoreTable combined_score;
    };

    /// How many extra layers there are at each end of the game. Computing one move's layer reads
    /// the layers up to two moves away, and the extra layers keep those reads in range.
    static constexpr int padding_moves = 2;

    /// Returns the tables of scores for move number `move`. The number may be up to
    /// `padding_moves` before the first move or after the last.
    MoveTables& tables_for(int move) { return tables_by_move_[move + padding_moves]; }
    /// Returns the tables of scores for move number `move`. The number may be up to
    /// `padding_moves` before the first move or after the last.
    const MoveTables& tables_for(int move) const { return tables_by_move_[move + padding_moves]; }

    /// Creates the tables of scores for each move that has none yet. Returns false if the budget of
    /// work ran out first.
    bool add_missing_tables(Budget& budget);

    /// Returns the starting tables of scores for `move`, computed as if no move changed any cell.
    /// That is exact before the first move and after the last. Calls of sweep() later correct the
    /// tables in between.
    MoveTables initial_tables(int move) const;

    /// Returns a first estimate of how much the final score rises if a cell's digit is 1 higher at
    /// `move`. For a lower bound, early digits count for less, because there is time to turn them
    /// into 0. For an upper bound they count in full, because a discount was measured to make the
    /// bound worse.
    FixedPoint initial_digit_weight(int move) const;

    /// Returns the table of the digit that move number `move` produces from each pair of digits.
    /// For the extra move that the bound adds after the game ends, the table changes no digit.
    const Problem::ResultTable& result_table(int move) const;

    /// Returns, for each cell, the best score that its keeper (its digit's planner) can earn over
    /// the whole game if `move` does not change that cell.
    std::vector<FixedPoint> unvisited_scores(int move, const Pricing& pricing) const;

    /// Performs the step for `move` in the forward pass of sweep(), which tightens the bound. Uses
    /// `pricing` to put a price on each change that the move could make, and then updates the best
    /// scores from the start of the game to this move.
    void step_forward(int move, const Pricing& pricing);

    /// Performs the step for `move` in the backward pass of sweep(), which tightens the bound. Uses
    /// `pricing` to put a price on each change that the move could make, and then updates the best
    /// scores from this move to the end of the game.
    void step_back(int move, const Pricing& pricing);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// The factor that turns a final sum into a score: +1 for an upper bound, -1 for a lower bound.
    int sign_;
    /// The tables for each move, with padding at both ends. Use tables_for() to index them by move.
    std::vector<MoveTables> tables_by_move_;
    /// True if the latest call of sweep(), which tightens the bound, ran to completion. Only then
    /// do the tables in `tables_by_move_` give a valid bound.
    bool is_sweep_complete_ = false;
};

}  // namespace arcade::puzzle::solver
