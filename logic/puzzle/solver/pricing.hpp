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

/// One rating for each digit (0 to 9) that a cell might hold. A higher rating is better. The solver
/// uses the ratings to work out how high or low the board's final sum could be. A rating of 1 is
/// stored as 1024.
using ScoreByDigit = std::array<FixedPoint, 10>;

/// A table with one number for each cell and each digit that the cell might hold, indexed as
/// `table[cell][digit]`. The solver uses these tables to work out a limit on the puzzle's final
/// sum.
using ScoreTable = std::vector<ScoreByDigit>;

/// A method for working out how high or low the board's final sum could be. Make one with plain(),
/// soft() or strict(), and pass it to Bound::sweep(). Every method gives a valid limit, but they
/// differ in speed and in how tight the limit is. The top of this file explains how they work.
class Pricing {
public:
    /// Returns the basic method for working out how high or low the board's final sum could be. It
    /// is faster than soft(), but the limit that it finds is less tight.
    static Pricing plain() { return Pricing(Kind::plain); }

    /// Returns a Pricing that gives a tighter limit on the board's final sum than plain() does, but
    /// is slower. It takes account of plans that are nearly as good as the best one. `softness` is
    /// how far below the best score such a plan may be.
    static Pricing soft(FixedPoint softness);

    /// Returns a method for the last step in working out how high or low the board's final sum
    /// could be. Call Bound::sweep() several times with soft(), and then once with strict(). In
    /// measurements, that order let the search skip the most solutions.
    static Pricing strict() { return Pricing(Kind::strict); }

    /// Returns true if this object was made by Pricing::soft(). Soft pricing is slower than plain
    /// pricing, but gives a tighter limit on the puzzle's final sum.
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

    /// Returns one number for each cell: the merit that the cell is compared with when the solver
    /// rates a move. `merits[cell][digit]` says how good it is to change `cell` when the cell holds
    /// `digit`. A cell's merit is the highest of its ten entries.
    /// - If is_soft() is true, each cell gets roughly the highest merit among the other cells.
    /// - Otherwise every cell gets the second-highest merit. Merits of 9, 7 and 4 give 7, 7 and 7.
    std::vector<FixedPoint> thresholds(const ScoreTable& merits) const;

    /// Splits `lead` between a cell and the route across the board, which the solver rates
    /// separately. Returns the cell's share: all or half of `lead`, depending on which Pricing this
    /// is, up to a maximum of `9 * one_point`.
    ///
    /// `lead` is how much better it is for a move to change this cell than the best other cell. A
    /// negative `lead` means that another cell is better.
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
    /// The three methods that the solver can use to work out how high or low the board's final sum
    /// could be. The functions plain(), soft() and strict() describe them.
    enum class Kind { plain, soft, strict };

    /// Creates a Pricing of the given kind. This constructor is private, so other code gets a
    /// Pricing from plain(), soft() or strict().
    explicit Pricing(Kind kind) : kind_(kind) {}

    /// Returns, for each cell, roughly the highest merit among the other cells. If three cells have
    /// best merits of 9, 7 and 4, the result is about 7, 9 and 9. A small bonus is added when the
    /// highest merits are close together.
    ///
    /// `merits[cell][digit]` says how good it is to change `cell` when the cell holds `digit`.
    std::vector<FixedPoint> soft_best_of_other_cells(const ScoreTable& merits) const;

    /// Which method this object uses to work out a limit on the puzzle's final sum.
    Kind kind_;
    /// A lookup table for add_plan(), which takes the larger of two numbers and adds a bonus from
    /// here. The closer the two numbers are, the bigger the bonus is.
    ///
    /// The index is the difference between the two FixedPoint numbers. A difference too large for
    /// the table gets no bonus. Only soft() fills the table.
    std::vector<FixedPoint> bonus_by_gap_;
};

}  // namespace arcade::puzzle::solver
