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

/// One score for each combination of a cell and a digit, indexed as `table[cell][digit]`.
using ScoreTable = std::vector<ScoreByDigit>;

/// A method for tightening a Bound, which is a limit on the puzzle's final sum.
///
/// A Bound plans the path of picks and each cell's digit separately. It makes the plans agree by
/// putting a price on each change to a cell, and this class sets those prices. Any prices give a
/// valid limit, but some give a tighter one.
class Pricing {
public:
    /// Returns the basic method, which quickly gives a reasonably tight bound on the final sum.
    static Pricing plain() { return Pricing(Kind::plain); }

    /// Returns a method that is slower than plain(), but gives a tighter bound on the final sum. It
    /// counts two nearly equal plans as a little better than one. Plans are nearly equal if their
    /// scores differ by less than `softness`.
    static Pricing soft(FixedPoint softness);

    /// Returns the method for the last pass that tightens a bound on the final sum, just before a
    /// search. It was measured to rule out the most solutions there. cell_share() shows how it
    /// differs from the other methods.
    static Pricing strict() { return Pricing(Kind::strict); }

    /// Returns true if this is the "soft" method, which adds a small bonus when two plans have
    /// close scores.
    bool is_soft() const { return kind_ == Kind::soft; }

    /// Sets `best` to the higher of `best` and `other`, which are the scores of two alternative
    /// plans. The "soft" method also adds a small bonus if the scores are close.
    void add_plan(FixedPoint& best, FixedPoint other) const {
        if (!is_soft()) {
            best = std::max(best, other);
            return;
        }
        const std::size_t gap = std::abs(best - other);
        best = std::max(best, other) + bonus_by_gap_[std::min(gap, bonus_by_gap_.size() - 1)];
    }

    /// For each digit, sets its score in `best` to the higher of that score and its score in
    /// `others`. The "soft" method also adds a small bonus if the two are close.
    void add_plans(ScoreByDigit& best, const ScoreByDigit& others) const {
        for (int digit = 0; digit < 10; ++digit) add_plan(best[digit], others[digit]);
    }

    /// Returns the score that each cell must beat in order to be the best cell for a move to
    /// change. That is about the best score of the competing cells. `merits[cell][digit]` is the
    /// score for changing `cell` when it holds `digit`.
    std::vector<FixedPoint> thresholds(const ScoreTable& merits) const;

    /// Splits the score `lead` between a cell and the path of picks, and returns the cell's part.
    /// `lead` is how much more a move gains by changing this cell than by changing the best
    /// competing cell. It may be negative.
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
    /// The three methods for tightening a bound on the final sum. `plain` is fast, `soft` is slower
    /// but gives a tighter bound, and `strict` is for the last pass before a search.
    enum class Kind { plain, soft, strict };

    /// Creates the method of the given kind. Other code calls plain(), soft() or strict() instead.
    explicit Pricing(Kind kind) : kind_(kind) {}

    /// Returns, for each cell, the highest score that any other cell has in `merits`, plus a small
    /// bonus where scores are close (a soft maximum).
    std::vector<FixedPoint> soft_best_of_other_cells(const ScoreTable& merits) const;

    /// Which method this object uses to tighten a bound: plain, soft or strict.
    Kind kind_;
    /// The bonus that the "soft" method adds to the higher of two close scores, indexed by the
    /// difference between them. The last element is 0, and also applies to all larger differences.
    std::vector<FixedPoint> bonus_by_gap_;
};

}  // namespace arcade::puzzle::solver
