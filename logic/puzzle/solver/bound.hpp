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

/// Computes a limit on the sum that the board's digits can have when the game ends. One Bound gives
/// either an upper limit or a lower limit. The solver uses the limit to skip moves that cannot lead
/// to a better solution.
class Bound {
public:
    /// Creates an object that computes a limit on the board's final sum. `problem` must outlive it.
    /// - If `sign` is +1, it computes a value that the sum cannot exceed.
    /// - If `sign` is -1, it computes a value that the sum cannot fall below, and reports it
    ///   negated. For example, "at least 40" is reported as a limit of -40.
    Bound(const Problem& problem, int sign) : problem_(problem), sign_(sign) {}

    /// Improves this object's limit on the puzzle's final sum, so that a search can skip more
    /// moves. Repeated calls can bring the limit closer to a sum that is really reachable.
    /// `pricing` selects the method, such as the quick Pricing::plain() or the slower
    /// Pricing::soft().
    ///
    /// Stops early if the work allowed by `budget` runs out. The limit is then of little use until
    /// a later call finishes.
    void sweep(const Pricing& pricing, Budget& budget);

    /// Estimates how much computation one call to sweep() takes with the method `pricing`. Each
    /// such call tightens the limit on the puzzle's final sum.
    Work estimated_sweep_work(const Pricing& pricing) const;

    /// Works out a limit on the final sum after each pick that is legal in `state`. Stores the
    /// limits in `bounds`, in the order of Problem::choices().
    ///
    /// Each limit is multiplied by 1024, so "at most 50" is stored as 50 * 1024. A lower limit is
    /// also negated, so "at least 40" is stored as -40 * 1024.
    void look_up(const State& state, std::vector<FixedPoint>& bounds) const;

    /// Returns the estimated work of one call of look_up().
    Work look_up_cost() const;

private:
    /// The tables that Bound keeps for one move, to compute a limit on the board's final sum.
    ///
    /// Bound splits the puzzle into easier problems: one for the path of picked cells, and one for
    /// each cell's digit. A "score" is what one of those problems adds to the limit. The scores for
    /// the rest of the game are added up to give the limit. The scores for earlier moves only help
    /// to tighten it, so they may be approximate.
    struct MoveTables {
        /// The most that the sequence of chosen cells can earn before this move, indexed as
        /// `[cell][digit]`. Each entry assumes that the sequence arrives at `cell` and finds
        /// `digit` there. The sequence earns a price for each change to a cell, as the top of this
        /// file explains.
        ScoreTable path_score_before;
        /// The most that the choice of cells in later moves can add to the limit on the final sum.
        /// Entry `[cell][digit]` assumes that this move goes from `cell` to a cell that holds
        /// `digit`. The top of this file calls this amount the path planner's score.
        ScoreTable path_score_after;
        /// `[cell][digit]` is the most that `cell` can have added to the bound so far, if it holds
        /// `digit` just after this move. Each cell is worked out separately from the rest of the
        /// board. The top of this file explains the method.
        ScoreTable cell_score_until;
        /// The best score that each cell can earn from this move to the end of the game. The
        /// indexes are `[cell][digit]`, where `digit` is what the cell holds before this move.
        ///
        /// A cell's score is its share of the limit on the board's final sum. The top of this file
        /// explains how that share is worked out.
        ScoreTable cell_score_from;
        /// `[cell][digit]` is the best total of two scores, if this move changes `cell` while it
        /// holds `digit`. One score is for the path, which is the sequence of cells that are
        /// picked. The other is for `cell` itself. Both run from this move to the end of the game.
        /// The top of this file explains how they are earned.
        ScoreTable combined_score;
    };

    /// The number of spare entries at each end of `tables_by_move_`. The calculation for one move
    /// reads the entries up to two moves before and after it. The spare entries keep those reads
    /// inside the vector.
    static constexpr int padding_moves = 2;

    /// Returns one move's tables, from which the limit on the final sum is calculated. Moves are
    /// counted from 0. There are spare tables at both ends, so `move` may be from `-padding_moves`
    /// to `problem_.moves() + padding_moves`.
    MoveTables& tables_for(int move) { return tables_by_move_[move + padding_moves]; }
    /// Returns one move's tables, which are used to compute the limit on the final sum. Move 0 is
    /// the search's first move. `move` may lie outside the game by up to `padding_moves` at either
    /// end.
    const MoveTables& tables_for(int move) const { return tables_by_move_[move + padding_moves]; }

    /// Adds an entry to `tables_by_move_` for each move that has none yet. Each new entry holds a
    /// first guess, which sweep() later improves. Returns false if `budget` runs out first. A later
    /// call then adds the remaining entries.
    bool add_missing_tables(Budget& budget);

    /// Returns the starting values for one move's tables, from which the limit on the final sum is
    /// calculated. The values are only a guess, made as if every cell kept its digit for the whole
    /// game. Calls of sweep() later improve them.
    MoveTables initial_tables(int move) const;

    /// Estimates how much of a cell's digit at move number `move` will still count in the final
    /// sum. The result runs from 0 (none of it) to `one_point` (all of it).
    ///
    /// When bounding the lowest sum, more moves left give a smaller result, because they could turn
    /// the digit into 0. When bounding the highest sum, the result is always `one_point`, which was
    /// measured to work better.
    FixedPoint initial_digit_weight(int move) const;

    /// Returns the table that gives the result of move number `move` for each pair of digits. Move
    /// 0 is the search's first move. For a move after the end of the game, returns a table that
    /// leaves every digit unchanged.
    const Problem::ResultTable& result_table(int move) const;

    /// Returns, for each cell, the most that it can add to the bound if move number `move` leaves
    /// it unchanged. The other moves may still change the cell. The cell could hold any of the ten
    /// digits during that move, and `pricing` combines those ten cases into one best value.
    std::vector<FixedPoint> unvisited_scores(int move, const Pricing& pricing) const;

    /// Does one move's share of the work of tightening the limit on the final sum. Updates the
    /// tables that describe the game from its start through `move`, which counts from 0. `pricing`
    /// selects the tightening method.
    ///
    /// Call this for the moves in order, because each call uses the results of the one before.
    void step_forward(int move, const Pricing& pricing);

    /// Tightens the bound by recomputing the tables that cover the game from `move` to its end.
    /// `pricing` selects the method. The tables for later moves must be recomputed first, so
    /// sweep() calls this for each move from last to first.
    void step_back(int move, const Pricing& pricing);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// The factor that turns a final sum into a score: +1 for an upper bound, -1 for a lower bound.
    int sign_;
    /// The tables from which the limit on the final sum is computed, with one entry for each move.
    /// There are `padding_moves` extra entries at each end, so that reading a nearby move's entry
    /// stays in range. Use tables_for() to find a move's entry.
    std::vector<MoveTables> tables_by_move_;
    /// True if the latest call of sweep(), which tightens the bound, ran to completion. Only then
    /// do the tables in `tables_by_move_` give a valid bound.
    bool is_sweep_complete_ = false;
};

}  // namespace arcade::puzzle::solver
