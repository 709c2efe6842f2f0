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

/// A very negative number that the solver uses as "minus infinity" when it looks for a maximum.
/// Every score that the solver gives to a sequence of moves is higher. It is only a quarter of the
/// lowest int, so adding such scores to it cannot overflow.
constexpr FixedPoint lowest_score = std::numeric_limits<FixedPoint>::min() / 4;

/// Ten numbers for one cell, indexed by the digit (0 to 9) that the cell might hold. The solver
/// uses them to work out a limit on the board's final sum. Each is stored as 1024 times its real
/// value.
using ScoreByDigit = std::array<FixedPoint, 10>;

/// A table with one number for each cell and each digit that the cell might hold, indexed as
/// `table[cell][digit]`. The solver uses these tables to work out a limit on the puzzle's final
/// sum.
using ScoreTable = std::vector<ScoreByDigit>;

/// One of three methods for tightening a Bound, the solver's limit on the puzzle's final sum.
///
/// A Bound splits the puzzle into two easier problems: which cells to pick, and how each cell's
/// digit changes. The two solutions may disagree about which cell a move changes. To make them
/// agree more closely, the Bound puts a price on each change to a cell. This class decides those
/// prices. Any prices give a valid limit, but some give a tighter one.
class Pricing {
public:
    /// Returns the basic method for working out how high or low the board's final sum could be. It
    /// is faster than soft(), but the limit that it finds is less tight.
    static Pricing plain() { return Pricing(Kind::plain); }

    /// Returns a method for working out how high or low the board's final sum could be. It is
    /// slower than plain(), but finds a tighter limit.
    ///
    /// When comparing two ways to play, it takes the higher value. It adds a small bonus if the
    /// values differ by less than `softness`. A `softness` of 1024 means a difference of 1 in the
    /// sum.
    static Pricing soft(FixedPoint softness);

    /// Returns the Pricing for the last call of Bound::sweep() before a search. Each such call
    /// tightens a limit on how high or low the puzzle's final sum can be. Use this Pricing once,
    /// after several calls with soft(). In measurements, that order let the search skip the most
    /// solutions.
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

    /// Returns, for each cell, the value that it must beat to be the best cell for one move to
    /// change. `merits[cell][digit]` says how good it is to change `cell` when it holds `digit`. A
    /// cell's merit is its best value over all ten digits.
    /// - If is_soft() is true, each cell gets roughly the highest merit among the other cells.
    /// - Otherwise every cell gets the second-highest merit. Merits of 9, 7 and 4 give 7, 7 and 7.
    std::vector<FixedPoint> thresholds(const ScoreTable& merits) const;

    /// Returns a cell's share of `lead`: all or half of it, depending on the pricing method. The
    /// share is never more than `9 * one_point`.
    ///
    /// `lead` is how much more a move gains by changing this cell than by changing the best other
    /// cell. It is negative if another cell is better. The solver limits the final sum by scoring
    /// each cell and the route across the board separately. The rest of `lead` goes to the route.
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
    /// The three ways to set the prices with which the solver tightens its limit on the final sum.
    /// The functions plain(), soft() and strict() describe each one.
    enum class Kind { plain, soft, strict };

    /// Creates a Pricing of the given kind. This constructor is private, so other code gets a
    /// Pricing from plain(), soft() or strict().
    explicit Pricing(Kind kind) : kind_(kind) {}

    /// Returns one value for each cell: roughly the highest entry in `merits` for all the other
    /// cells, over all their digits. `merits[cell][digit]` says how good it is for a move to change
    /// `cell` when it holds `digit`.
    ///
    /// Each value is a "soft" maximum. It is a little above the true maximum when the highest
    /// entries are close together.
    std::vector<FixedPoint> soft_best_of_other_cells(const ScoreTable& merits) const;

    /// Which method this object uses to work out a limit on the puzzle's final sum.
    Kind kind_;
    /// The bonuses that add_plan() adds to the larger of the two numbers that it compares. They
    /// make two nearly equal ways to play count for a little more than one alone.
    ///
    /// The index is the difference between the numbers, in steps of 1/1024. A smaller difference
    /// gets a bigger bonus. Differences past the end use the last element, which is 0. The table is
    /// empty unless soft() made this object.
    std::vector<FixedPoint> bonus_by_gap_;
};

}  // namespace arcade::puzzle::solver
