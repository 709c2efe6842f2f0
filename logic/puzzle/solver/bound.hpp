// A Lagrangian bound: a score that no solution from a given state can beat.
//
// The puzzle is hard because a solution must remember what it did to every cell. So we split the
// game among several planners. Each remembers only one digit, and plans alone, by dynamic
// programming:
//
// - The path planner chooses the picks. It moves along rows and columns, but is free to imagine any
//   digit in the cell that it lands on.
// - Each cell has a cell planner, which scores the digit that its cell ends with. It is free to
//   imagine a visit, with any B, at any move (but not at two in a row, as no path can do that).
//
// Left like that, every cell planner would imagine its way to a 9. So each possible visit, such as
// "at move 3, c2 turns from 4 into 8", has a price. The cell planner pays the price, and the path
// planner earns it.
//
// Why this is a bound: in a real solution, all the planners agree on the visits. Each price is then
// paid once and earned once, so their scores add up to the solution's own. Each planner's best plan
// is at least as good as its part in that solution. So the best plans add up to at least the score
// of every real solution, *whatever the prices are*.
//
// For example, take the board "2 5" and one move, a +. The best real solution is a1 b1, which turns
// the 2 into 7, for a sum of 12.
//
// - With every price 0, a1's planner imagines 2 + 7, b1's imagines 5 + 4, and the path earns
//   nothing. The bound is 9 + 9 + 0 = 18.
// - Now price each visit at what it adds to the digit. Turning 2 into 9 costs 7, so no visit helps
//   a cell, and the cells score 2 and 5. The path has one move, so it earns one price, at best that
//   7. The bound is 2 + 5 + 7 = 14.
// - The path planner got its 7 by imagining a 7 in b1. A price on that too brings the bound to 12.
//
// Why the bound is tight: prices can make the planners agree. If a cell planner wants a visit that
// the path planner does not, a higher price makes the visit worth less to the cell and more to the
// path. A "sweep" goes through the moves, forward and then back, and sets each move's prices to
// even out such disagreements. The prices are never stored, because only the best scores that
// follow from them are needed.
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
    /// Creates an object that bounds the final sum of `problem`, which must outlive it. A `sign` of
    /// +1 gives an upper bound. A `sign` of -1 gives a lower bound, and the object then reports its
    /// values negated.
    Bound(const Problem& problem, int sign) : problem_(problem), sign_(sign) {}

    /// Tightens the bound on the final sum, by recomputing its tables in one pass forward through
    /// the moves and one pass back. `pricing` selects the method.
    ///
    /// Stops early if `budget` runs out. The bound is then very loose until a later call finishes.
    void sweep(const Pricing& pricing, Budget& budget);

    /// Returns roughly how much computation it takes to tighten the bound once, by calling sweep()
    /// with `pricing`.
    Work estimated_sweep_work(const Pricing& pricing) const;

    /// Fills `bounds` with a limit on the final sum after each legal pick from `state`, in the
    /// order of Problem::choices(). An upper bound gives the highest possible sum, and a lower
    /// bound gives minus the lowest. Each value is multiplied by 1024.
    void look_up(const State& state, std::vector<FixedPoint>& bounds) const;

    /// Returns the estimated work of one call of look_up().
    Work look_up_cost() const;

private:
    /// The tables of scores for one move, from which the bound on the final sum is added up.
    ///
    /// The bound plans the path of picks and each cell's digit separately, and each plan earns a
    /// score. These tables hold the best scores before and after this move. Only the later scores
    /// make up the bound. The earlier ones help to tighten it, so they may be approximate.
    struct MoveTables {
        /// `[cell][digit]` is the best score that the path of picks can earn before this move, if
        /// it arrives at `cell` and finds `digit` there.
        ScoreTable path_score_before;
        /// `[cell][digit]` is the best score that the path of picks can earn after this move, if it
        /// goes from `cell` to a cell that holds `digit`.
        ScoreTable path_score_after;
        /// `[cell][digit]` is the best score that `cell` can earn by itself up to and including
        /// this move, if it then holds `digit`.
        ScoreTable cell_score_until;
        /// `[cell][digit]` is the best score that `cell` can earn by itself from this move to the
        /// end of the game, if it now holds `digit`.
        ScoreTable cell_score_from;
        /// `[cell][digit]` is the best score that the path of picks and `cell` can earn together,
        /// from this move to the end of the game. It assumes that `cell` holds `digit`, and that
        /// this move changes it.
        ScoreTable combined_score;
    };

    /// How many imaginary moves have tables at each end of the game. Computing one move's tables
    /// reads those up to two moves away, and the padding keeps those reads in range.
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

    /// Returns a first guess at the tables of scores for `move`, which assumes that no move changes
    /// any cell. Calls of sweep() later improve the guess.
    MoveTables initial_tables(int move) const;

    /// Returns a first guess at how much the final sum rises if a cell's digit is 1 higher at
    /// `move`.
    ///
    /// For a lower bound, an early digit counts for less, because there is time to turn it into 0.
    /// For an upper bound, every digit counts in full, which was measured to work better.
    FixedPoint initial_digit_weight(int move) const;

    /// Returns the table that gives the result of move number `move` for each pair of digits. For a
    /// move after the end of the game, returns a table that leaves every digit unchanged.
    const Problem::ResultTable& result_table(int move) const;

    /// Returns the best score that each cell can earn by itself over the whole game, if `move` does
    /// not change that cell. `pricing` decides how the scores of alternative plans are combined.
    std::vector<FixedPoint> unvisited_scores(int move, const Pricing& pricing) const;

    /// Recomputes the best scores from the start of the game up to `move`, using the method
    /// `pricing`. sweep() calls this for each move from first to last, to tighten the bound.
    void step_forward(int move, const Pricing& pricing);

    /// Recomputes the best scores from `move` to the end of the game, using the method `pricing`.
    /// sweep() calls this for each move from last to first, to tighten the bound.
    void step_back(int move, const Pricing& pricing);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// The factor that turns a final sum into a score: +1 for an upper bound, -1 for a lower bound.
    int sign_;
    /// The tables of scores for each move, with extra ones at both ends. Use tables_for() to look
    /// up a move.
    std::vector<MoveTables> tables_by_move_;
    /// True if the latest call of sweep(), which tightens the bound, ran to completion. Only then
    /// do the tables in `tables_by_move_` give a valid bound.
    bool is_sweep_complete_ = false;
};

}  // namespace arcade::puzzle::solver
