// A Lagrangian bound: a score that no line from a state can beat.
#pragma once

#include <array>
#include <vector>

#include "logic/puzzle/solver/budget.hpp"
#include "logic/puzzle/solver/problem.hpp"

namespace arcade::puzzle::solver {

/// Scores are whole numbers of small parts of a point, so that every compiler rounds alike.
using Score = int;
constexpr Score point = 1024;

class Bound {
public:
    /// A line scores its final sum times `sign`: +1 bounds the sum from above, -1 from below.
    Bound(const Problem& problem, int sign) : problem_(problem), sign_(sign) {}

    /// What one call of tighten() costs.
    Work sweep_cost() const;
    /// What one call of after_each_choice() costs.
    Work lookup_cost() const;

    /// Improves the prices. Until the first call, the bound is a crude nine points a move.
    void tighten(Budget& budget);

    /// For each of the state's choices, a score that no line through it beats.
    void after_each_choice(const State& state, std::vector<Score>& bounds) const;

private:
    using ByDigit = std::array<Score, 10>;
    using Table = std::vector<ByDigit>;  ///< As `table[cell][digit]`.

    /// The best scores on either side of one move.
    struct Layer {
        Table walker_before;  ///< On the way to the cell, believing that it holds the digit.
        Table keeper_before;  ///< While bringing the cell to the digit.
        Table walker_after;   ///< After leaving the cell for a B that holds the digit.
        Table keeper_after;   ///< After the move, with the digit in the cell.
        Table together;       ///< Walker and keeper from here on, if A is the cell with the digit.
    };

    Layer first_guess(int move) const;
    const Problem::Results& results(int move) const;
    void step_forward(int move);
    void step_back(int move);

    const Problem& problem_;
    int sign_;
    std::vector<Layer> layers_;
};

}  // namespace arcade::puzzle::solver
