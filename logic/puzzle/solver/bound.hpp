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

    /// Tightens the bound on the board's final sum, so that a search can skip more moves. Another
    /// call can tighten it further. `pricing` selects the method, such as the quick
    /// Pricing::plain() or the slower Pricing::soft().
    ///
    /// Stops early if `budget` runs out. The bound is then valid but very loose, until a later call
    /// finishes.
    void sweep(const Pricing& pricing, Budget& budget);

    /// Estimates how long sweep() would take if called with `pricing`. One unit of the result is
    /// roughly a nanosecond.
    Work estimated_sweep_work(const Pricing& pricing) const;

    /// For each cell that can be chosen next in `state`, works out a limit on the board's final sum
    /// if that cell is chosen. Replaces the contents of `bounds` with these limits, in the order of
    /// Problem::choices().
    ///
    /// An upper limit of 50 is stored as 50 * 1024. A lower limit is also negated, so 40 is stored
    /// as -40 * 1024.
    void look_up(const State& state, std::vector<FixedPoint>& bounds) const;

    /// Returns the estimated cost of one call of look_up(). One unit of Work is roughly a
    /// nanosecond of computing.
    Work look_up_cost() const;

private:
    /// The tables that Bound keeps for one move, to compute a limit on the board's final sum.
    ///
    /// Bound splits the puzzle into easier problems: one for the path of picked cells, and one for
    /// each cell's digit. The tables hold the best scores for these problems, both before and after
    /// the move.
    ///
    /// The scores for the rest of the game add up to the limit. The scores for the earlier part of
    /// the game help Bound to tighten the limit, and may be approximate.
    struct MoveTables {
        /// The highest score that a path (a sequence of picked cells) can earn before this move. A
        /// path earns a price for each change to a cell, as the top of this file explains. Entry
        /// `[cell][digit]` assumes that this move starts from `cell`, and that `cell` holds
        /// `digit`. Bound uses these scores only to tighten its limit on the board's final sum.
        ScoreTable path_score_before;
        /// The most that the path (the sequence of picked cells) can add to the limit on the
        /// board's final sum, counting only the moves after this one. Entry `[cell][digit]` assumes
        /// that this move goes from `cell` to a cell that holds `digit`.
        ///
        /// The top of this file explains how much each move adds.
        ScoreTable path_score_after;
        /// The best score that each cell, taken alone, can have just after this move. Entry
        /// `[cell][digit]` assumes that `cell` then holds `digit`.
        ///
        /// The solver charges a cell a price for each change to its digit, and subtracts the price
        /// from the cell's score. The top of this file explains the prices.
        ScoreTable cell_score_until;
        /// Each cell's best score from this move to the end of the game. Entry `[cell][digit]`
        /// assumes that `cell` holds `digit` before this move.
        ///
        /// A cell's score is its share of the limit on the board's final sum. The top of this file
        /// explains how that share is worked out. A score of 1 is stored as `one_point`.
        ScoreTable cell_score_from;
        /// One part of the limit on the board's final sum. Entry `[cell][digit]` is the most that
        /// `cell` and the path (the sequence of chosen cells) can together add to the limit, from
        /// this move on. The entry assumes that this move leaves `cell`, which holds `digit` before
        /// the move.
        ScoreTable cell_and_path_score;
    };

    /// The number of spare entries at each end of `tables_by_move_`. The calculation for one move
    /// reads the entries up to two moves before and after it. The spare entries keep those reads
    /// inside the vector.
    static constexpr int padding_moves = 2;

    /// Returns one move's working data for estimating how high or low the board's final sum could
    /// be. Moves are counted from 0. There are spare entries at both ends, so `move` may be from
    /// `-padding_moves` to `problem_.moves() + padding_moves`.
    MoveTables& tables_for(int move) { return tables_by_move_[move + padding_moves]; }
    /// Returns one move's tables, from which the limit on the final sum is calculated. Move 0 is
    /// the search's first move. There are spare tables at both ends, so `move` may be from
    /// `-padding_moves` to `problem_.moves() + padding_moves`.
    const MoveTables& tables_for(int move) const { return tables_by_move_[move + padding_moves]; }

    /// Creates the missing entries of `tables_by_move_`, so that every move has one. The new
    /// entries hold rough starting values, which sweep() later improves. Returns false if `budget`
    /// runs out first. A later call then creates the rest.
    bool add_missing_tables(Budget& budget);

    /// Returns the starting values of the score tables for move number `move`. The values assume
    /// that no cell ever changes, so each cell is scored by the digit that it holds. Calls of
    /// sweep() later turn them into a true limit on the final sum.
    MoveTables initial_tables(int move) const;

    /// Returns a rough guess at what fraction of a digit's value will survive from move number
    /// `move` to the end of the game. The result is from 0 to `one_point`, which stands for 1.
    /// - In a search for the lowest sum, an earlier move gives a smaller fraction, because more
    ///   moves remain to reduce the digit.
    /// - In a search for the highest sum, the result is always `one_point`, which worked better in
    ///   measurements.
    FixedPoint initial_digit_weight(int move) const;

    /// Returns the table that gives the result of move number `move` for each pair of digits. Move
    /// 0 is the search's first move. For a move after the end of the game, returns a table that
    /// leaves every digit unchanged.
    const Problem::ResultTable& result_table(int move) const;

    /// Returns each cell's best score over the whole game, assuming that move number `move` leaves
    /// that cell unchanged. A cell's score is its share of the limit on the board's final sum.
    ///
    /// Pricing::soft() may make the scores slightly higher.
    std::vector<FixedPoint> cell_scores_if_unchanged(int move, const Pricing& pricing) const;

    /// Updates the tables that tighten the limit on the board's final sum, for one move. It fills
    /// in the table `cell_score_until` for `move`, and the table `path_score_before` for `move +
    /// 1`. `pricing` chooses between a faster calculation and a tighter limit.
    ///
    /// sweep() calls this for move 0, then move 1, and so on. Each call needs the results of the
    /// call before.
    void step_forward(int move, const Pricing& pricing);

    /// Updates the tables that give the limit on the board's final sum. Sets `cell_score_from` and
    /// `cell_and_path_score` for `move`, and `path_score_after` for `move - 1`. `pricing` chooses
    /// how to calculate them, such as with the quick Pricing::plain().
    ///
    /// sweep() calls this function for each `move` from `problem_.moves()` down to 0. The order
    /// matters, because each call uses the previous call's results.
    void step_back(int move, const Pricing& pricing);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// +1 if this object computes an upper limit on the board's final sum, or -1 for a lower limit.
    /// Sums are multiplied by this, so that the same code for finding a maximum serves both cases.
    int sign_;
    /// The working data for estimating how high or low the board's final sum could be. There is one
    /// entry for each move, plus `padding_moves` spare entries at each end. The spares let the code
    /// read past the first or last move safely. Use tables_for() to find a move's entry.
    std::vector<MoveTables> tables_by_move_;
    /// True if the latest call of sweep(), which tightens the bound, ran to completion. Only then
    /// do the tables in `tables_by_move_` give a valid bound.
    bool is_sweep_complete_ = false;
};

}  // namespace arcade::puzzle::solver
