// A Lagrangian bound: a score that no line from a state can beat.
//
// The puzzle is hard because a line must remember what it did to every cell. So split the game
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
// Why this is a bound: a real line is one plan for everybody, in which they all agree on the
// visits. Each price is then paid once and earned once, so their scores add up to the line's own.
// Each player's best plan is at least as good as its part in that line. So the best plans add up
// to at least the score of every real line, *whatever the prices are*.
//
// For example, take the board "2 5" and one move, a +. The best real line is a1 b1, which turns the
// 2 into 7, for a sum of 12.
//
// - With every price 0, a1's keeper imagines 2 + 7, b1's imagines 5 + 4, and the walker earns
//   nothing. The bound is 9 + 9 + 0 = 18.
// - Now price each visit at what it adds to the digit. Turning 2 into 9 costs 7, so no visit helps
//   a keeper, and they score 2 and 5. The walker has one move, so it earns one price, at best that
//   7. The bound is 2 + 5 + 7 = 14.
// - The walker got its 7 by imagining a 7 in b1. Sweeps put a price on that too, and reach 12.
//
// Why it is a tight one: prices can make the players agree. If a keeper wants a visit that the
// walker does not, a higher price makes it worth less to the keeper and more to the walker. A sweep
// goes through the moves, forward and then back, and sets each move's prices to even out such
// disagreements. They are never stored, as only the best scores that follow from them are needed.
#pragma once

#include <vector>

#include "logic/puzzle/solver/budget.hpp"
#include "logic/puzzle/solver/pricing.hpp"
#include "logic/puzzle/solver/problem.hpp"

namespace arcade::puzzle::solver {

class Bound {
public:
    /// A line scores its final sum times `sign`: +1 bounds the sum from above, -1 from below.
    Bound(const Problem& problem, int sign) : problem_(problem), sign_(sign) {}

    /// Improves the prices. Until a sweep has finished, the bound is a crude nine points a move.
    void sweep(const Pricing& pricing, Budget& budget);
    Work sweep_cost(const Pricing& pricing) const;

    /// Replaces `bounds` with one for each of the state's choices.
    void look_up(const State& state, std::vector<Score>& bounds) const;
    Work look_up_cost() const;

private:
    /// The best scores around one move, or a little more after a soft sweep. Those of the future
    /// make the bound. Those of the past only help to choose prices, so they may be rough.
    struct Layer {
        Table walker_before;  ///< Until it stands on the cell, imagining the digit there.
        Table walker_after;   ///< Once it has left the cell for a B in which it imagines the digit.
        Table keeper_until;   ///< Up to and including this move, ending with the digit.
        Table keeper_from;    ///< From this move on, starting with the digit.
        Table together;       ///< Walker and keeper from here on, if they agree on this move.
    };

    /// A keeper looks two moves each way, so the layers run two past each end of the game.
    static constexpr int margin = 2;
    Layer& layer(int move) { return layers_[move + margin]; }
    const Layer& layer(int move) const { return layers_[move + margin]; }

    bool add_missing_layers(Budget& budget);
    Layer first_guess(int move) const;
    Score first_worth(int move) const;
    const Problem::Results& results(int move) const;
    std::vector<Score> unvisited_scores(int move, const Pricing& pricing) const;
    void step_forward(int move, const Pricing& pricing);
    void step_back(int move, const Pricing& pricing);

    const Problem& problem_;
    int sign_;
    std::vector<Layer> layers_;
    bool ready_ = false;
};

}  // namespace arcade::puzzle::solver
