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
    /// Creates a bound on the final sum times `sign`. Pass +1 for an upper bound on the sum, or -1
    /// for a lower bound, whose results are negated. `problem` must outlive the bound.
    Bound(const Problem& problem, int sign) : problem_(problem), sign_(sign) {}

    /// Tightens the bound by making one pass forward through the moves and one pass back. Stops
    /// early if the budget runs out. Unless the latest sweep finished, look_up() falls back on a
    /// crude bound of nine points for each remaining move.
    void sweep(const Pricing& pricing, Budget& budget);

    /// Returns the estimated work of one call of sweep(), the pass that tightens the bound. The
    /// work depends on `pricing`, the strategy that the pass uses.
    Work sweep_cost(const Pricing& pricing) const;

    /// Replaces the contents of `bounds` with one score for each legal pick from `state`, in the
    /// order of Problem::choices(). No solution that makes that pick can score more.
    void look_up(const State& state, std::vector<Score>& bounds) const;

    /// Returns the estimated work of one call of look_up().
    Work look_up_cost() const;

private:
    /// The dynamic programming tables for one move. They hold the best scores of the walker, who
    /// plans the path, and of the keepers, who each plan one cell's digit. A soft sweep leaves the
    /// scores slightly higher. The tables about later moves make up the bound. Those about earlier
    /// moves only help to choose prices, so they may be approximate.
    struct Layer {
        /// The best score that the walker (the path's planner) can earn before this move, if it
        /// arrives at the given cell and assumes that the cell holds the given digit.
        ScoreTable walker_before;
        /// The best score that the walker (the path's planner) can earn after this move, if it
        /// leaves the given cell for a cell that it assumes holds the given digit.
        ScoreTable walker_after;
        /// The best score that each cell's keeper (its digit's planner) can earn up to and
        /// including this move, if the cell then holds the given digit.
        ScoreTable keeper_until;
        /// The best score that each cell's keeper (its digit's planner) can earn from this move to
        /// the end, if the cell starts with the given digit.
        ScoreTable keeper_from;
        /// The best combined score of the walker and one cell's keeper from this move to the end,
        /// if both agree that this move changes that cell, which holds the given digit.
        ScoreTable together;
    };

    /// How many extra layers there are at each end of the game. Computing one move's layer reads
    /// the layers up to two moves away, and the extra layers keep those reads in range.
    static constexpr int padding_layers = 2;

    /// Returns the tables for `move`, which may be up to `padding_layers` outside the game.
    Layer& layer(int move) { return layers_[move + padding_layers]; }
    /// Returns the tables for `move`, which may be up to `padding_layers` outside the game.
    const Layer& layer(int move) const { return layers_[move + padding_layers]; }

    /// Creates the tables of scores for each move that has none yet. Returns false if the budget of
    /// work ran out first.
    bool add_missing_layers(Budget& budget);

    /// Returns the starting tables for `move`, computed as if no move changed any cell. That is
    /// exact before the first move and after the last. Sweeps correct the layers in between.
    Layer initial_layer(int move) const;

    /// Returns a first estimate of how much each unit of a digit at `move` adds to the final score.
    /// For a lower bound, early digits count for less, because there is time to turn them into 0.
    /// For an upper bound they count in full, because a discount was measured to make it worse.
    Score initial_digit_weight(int move) const;

    /// Returns the lookup table for the operation of `move`. For the extra move that the bound adds
    /// after the end of the game, returns a table that leaves every digit unchanged.
    const Problem::ResultTable& result_table(int move) const;

    /// Returns, for each cell, the best score that its keeper (its digit's planner) can earn over
    /// the whole game if `move` does not change that cell.
    std::vector<Score> unvisited_scores(int move, const Pricing& pricing) const;

    /// Performs one step of a sweep's forward pass. Chooses the prices for `move`, and extends the
    /// best scores for the earlier moves so that they include it.
    void step_forward(int move, const Pricing& pricing);

    /// Performs one step of a sweep's backward pass. Chooses the prices for `move`, and extends the
    /// best scores for the later moves so that they include it.
    void step_back(int move, const Pricing& pricing);

    /// The puzzle that is being solved.
    const Problem& problem_;
    /// The factor that turns a final sum into a score: +1 for an upper bound, -1 for a lower bound.
    int sign_;
    /// The tables for each move, with padding at both ends. Use layer() to index them by move.
    std::vector<Layer> layers_;
    /// True if the latest sweep ran to completion, so that the layers give a valid bound.
    bool is_sweep_complete_ = false;
};

}  // namespace arcade::puzzle::solver
