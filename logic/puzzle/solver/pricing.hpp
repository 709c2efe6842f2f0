// Decides how a sweep sets the prices of visits. Read bound.hpp first: it explains sweeps, visits,
// the path planner and the cell planners, and why any prices give a valid bound.
//
// A visit's "merit" is the best that the path and the cell can score together with the visit, minus
// the best that the cell can score without it. The price does not change the merit. It only splits
// the merit between the two. Each move has one visit, so the cells compete as in an auction.
//
// Plain sweeps soon stop improving the bound. When a planner has two equally good plans, no single
// price can lower its best score, though several together could. Soft sweeps get past that. They
// count two good plans as a little better than one, so a price that spoils either is seen to help.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <vector>

namespace arcade::puzzle::solver {

/// A number with a fraction, stored as an integer that is 1024 times as large. The solver uses it
/// for sums and scores, because every compiler rounds integers in the same way.
using FixedPoint = int;

/// The number 1 in fixed point. For example, a sum of 5 is stored as `5 * one_point`.
constexpr FixedPoint one_point = 1024;

/// A value below every real score, used as the starting value when finding a maximum. It is far
/// enough from the limit of an int that adding scores to it cannot overflow.
constexpr FixedPoint lowest_score = std::numeric_limits<FixedPoint>::min() / 4;

/// One score for each digit from 0 to 9.
using ScoreByDigit = std::array<FixedPoint, 10>;

/// A table with one number for each cell and each digit that the cell might hold, indexed as
/// `table[cell][digit]`. The solver uses these tables to work out a limit on the puzzle's final
/// sum.
using ScoreTable = std::vector<ScoreByDigit>;

/// Selects how the solver tightens a Bound, which is a limit on the puzzle's final sum.
///
/// A Bound solves two easier problems separately: which cells to choose, and how each cell's digit
/// changes. To bring the answers closer together, it charges a price for each change to a cell.
/// This class sets those prices. Any prices give a valid limit, but some give a tighter one.
class Pricing {
public:
    /// Returns the basic method for working out how high or low the board's final sum could be. It
    /// is faster than soft(), but the limit that it finds is less tight.
    static Pricing plain() { return Pricing(Kind::plain); }

    /// Returns a Pricing that is slower than plain(), but gives a tighter limit on the final sum.
    /// When it compares two possible ways to play, it uses a "soft maximum" of their values. That
    /// is the higher value, plus a small bonus if the two differ by less than `softness`.
    static Pricing soft(FixedPoint softness);

    /// Returns a method for tightening the solver's limit on the puzzle's final sum. Use it once,
    /// after several passes with soft() and just before a search. In measurements, finishing with
    /// this method let the search skip the most solutions.
    static Pricing strict() { return Pricing(Kind::strict); }

    /// Returns true if this object was made by soft(). That method is slower than plain(), but
    /// gives a tighter limit on the puzzle's final sum.
    bool is_soft() const { return kind_ == Kind::soft; }

    /// Sets `best` to the higher of `best` and `other`. Each number rates one possible way to play,
    /// and higher is better. If this Pricing was made by soft(), `best` also gains a small bonus
    /// when the two numbers are close.
    void add_plan(FixedPoint& best, FixedPoint other) const {
        if (!is_soft()) {
            best = std::max(best, other);
            return;
        }
        const std::size_t gap = std::abs(best - other);
        best = std::max(best, other) + bonus_by_gap_[std::min(gap, bonus_by_gap_.size() - 1)];
    }

    /// Sets `best[digit]` to the higher of `best[digit]` and `others[digit]`, for each digit from 0
    /// to 9. The two values are the scores of two alternative ways to play. If this object was made
    /// by soft() and the two are close, a small bonus is added to the result.
    void add_plans(ScoreByDigit& best, const ScoreByDigit& others) const {
        for (int digit = 0; digit < 10; ++digit) add_plan(best[digit], others[digit]);
    }

    /// Returns one value for each cell: roughly the highest merit among the other cells.
    /// `merits[cell][digit]` says how good it is for a move to change `cell` when it holds `digit`.
    /// A move changes only one cell, so the cells compete.
    ///
    /// Unless is_soft() is true, every cell gets the same value: the merit of the second-best cell.
    std::vector<FixedPoint> thresholds(const ScoreTable& merits) const;

    /// Returns the part of `lead` that is credited to a cell when limiting the puzzle's final sum.
    /// `lead` is how much better it is for a move to change this cell than the best other cell. It
    /// is negative if another cell is better.
    ///
    /// The cell gets all or half of `lead`, depending on the pricing method, but at most 9 points.
    /// The caller credits the rest to the route across the board.
    FixedPoint cell_share(FixedPoint lead) const {
        // No visit is worth more than nine points, and a greater share would only inflate scores.
        constexpr FixedPoint max_share = 9 * one_point;
        switch (kind_) {
            // Only the winning cell wants a visit. A loser's shortfall is split, so that the
            // path avoids that visit too.
            case Kind::plain: return lead > 0 ? std::min(lead, max_share) : lead / 2;
            // The path and the cell split the lead evenly, whether the visit wins or loses.
            case Kind::soft: return std::min(lead / 2, max_share);
            case Kind::strict: break;
        }
        return std::min(lead, max_share);
    }

private:
    /// The three ways to work out a limit on the final sum that a puzzle can reach. `plain` is
    /// fast. `soft` is slower, but gets closer to the true limit. `strict` is used last, just
    /// before a search, where it was measured to rule out the most solutions.
    enum class Kind { plain, soft, strict };

    /// Creates a Pricing of the given kind. This constructor is private, so other code gets a
    /// Pricing from plain(), soft() or strict().
    explicit Pricing(Kind kind) : kind_(kind) {}

    /// Returns, for each cell, roughly the highest value that any other cell has in `merits`.
    /// `merits[cell][digit]` says how good it is for a move to change `cell` when it holds `digit`.
    /// The result is a "soft" maximum: it is a little above the true maximum when the top values
    /// are close together.
    std::vector<FixedPoint> soft_best_of_other_cells(const ScoreTable& merits) const;

    /// Which method this object uses to tighten a bound: plain, soft or strict.
    Kind kind_;
    /// A table of the bonuses that add_plan() adds to the larger of the two numbers that it
    /// compares. The index is the difference between the numbers, and closer numbers get a bigger
    /// bonus. Differences past the end use the last element, which is 0. Only Pricing::soft() fills
    /// the table.
    std::vector<FixedPoint> bonus_by_gap_;
};

}  // namespace arcade::puzzle::solver
