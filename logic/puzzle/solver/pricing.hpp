// Decides how a sweep sets the prices of visits. Read bound.hpp first: it explains sweeps, visits,
// the walker and the keepers, and why any prices give a valid bound.
//
// A visit's "merit" is the best that the walker and the keeper can score together with the visit,
// minus the best that the keeper can score without it. The price does not change the merit. It only
// splits the merit between the two. Each move has one visit, so the cells compete as in an auction.
//
// Plain sweeps soon stop improving the bound. When a player has two equally good plans, no single
// price can lower its best score, though several together could. Soft sweeps get past that. They
// count two good plans as a little better than one, so a price that spoils either is seen to help.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <vector>

namespace arcade::puzzle::solver {

/// A board's sum, or a part of one, as a fixed-point number in units of 1/1024. Scores are integers
/// so that every compiler rounds them in the same way.
using FixedPoint = int;

/// The FixedPoint (a fixed-point number) that stands for 1 in the board's sum. A sum of 5 is
/// `5 * one_point`.
constexpr FixedPoint one_point = 1024;

/// A value below every real score, used as the starting value when finding a maximum. It is far
/// enough from the limit of an int that adding scores to it cannot overflow.
constexpr FixedPoint lowest_score = std::numeric_limits<FixedPoint>::min() / 4;

/// One score for each digit from 0 to 9.
using ScoreByDigit = std::array<FixedPoint, 10>;

/// One score for each combination of a cell and a digit, indexed as `table[cell][digit]`.
using ScoreTable = std::vector<ScoreByDigit>;

/// A strategy for tightening a Bound (a limit on the final sum). A Bound plans the path of picks
/// and each cell's digit separately, and links those plans by a price on each change of a cell. The
/// strategy sets the prices. Any prices give a valid limit, but some give a tighter one.
class Pricing {
public:
    /// Returns the basic strategy, which quickly gives a reasonably tight bound.
    static Pricing plain() { return Pricing(Kind::plain); }

    /// Returns a strategy that is slower than plain(), but gives a tighter limit on the board's
    /// final sum. plain() stops improving when two alternatives tie. This strategy avoids that with
    /// a soft maximum, which blends any two scores that differ by less than `softness`.
    static Pricing soft(FixedPoint softness);

    /// Returns the strategy for the last pass that tightens a bound before a search, where it was
    /// measured to rule out the most solutions. If changing a cell gains less than changing a
    /// competing cell, this strategy charges the whole difference to the cell's own score. The
    /// other strategies charge half of it to the path's score.
    static Pricing strict() { return Pricing(Kind::strict); }

    /// Returns true if this strategy combines scores with a soft maximum, which is the higher of
    /// two scores plus a small bonus if they are close.
    bool is_soft() const { return kind_ == Kind::soft; }

    /// Sets `best` to the higher of `best` and `other`, the scores of two alternative plans. If
    /// this strategy is the soft one and the scores are close, also adds a small bonus.
    void add_plan(FixedPoint& best, FixedPoint other) const {
        if (!is_soft()) {
            best = std::max(best, other);
            return;
        }
        const std::size_t gap = std::abs(best - other);
        best = std::max(best, other) + bonus_by_gap_[std::min(gap, bonus_by_gap_.size() - 1)];
    }

    /// For each digit, sets its score in `best` to the higher of that score and the one in
    /// `others`. If this strategy is the soft one and the two are close, also adds a small bonus.
    void add_plans(ScoreByDigit& best, const ScoreByDigit& others) const {
        for (int digit = 0; digit < 10; ++digit) add_plan(best[digit], others[digit]);
    }

    /// Returns, for each cell, the score that it must beat to be the cell that a move changes.
    /// `merits[cell][digit]` is the score for changing that cell when it holds that digit. Every
    /// cell gets the second-best cell's score, or with soft pricing about the best of the others.
    std::vector<FixedPoint> thresholds(const ScoreTable& merits) const;

    /// Returns how much of `lead` to credit to a cell's own score (its "keeper"). The rest goes to
    /// the score of the path of picks. `lead` is how much more is gained by changing this cell than
    /// by changing a competing cell, and is negative if less is gained.
    FixedPoint cell_share(FixedPoint lead) const {
        // No visit is worth more than nine points, and a greater share would only inflate scores.
        constexpr FixedPoint max_share = 9 * one_point;
        switch (kind_) {
            // Only the winning cell wants a visit. A loser's shortfall is split, so that the
            // walker avoids that visit too.
            case Kind::plain: return lead > 0 ? std::min(lead, max_share) : lead / 2;
            // The walker and the keeper split the lead evenly, whether the visit wins or loses.
            case Kind::soft: return std::min(lead / 2, max_share);
            case Kind::strict: break;
        }
        return std::min(lead, max_share);
    }

private:
    /// The three strategies for tightening a limit on the final sum. `plain` is fast, `soft` is
    /// slower but gives a tighter limit, and `strict` is for the last pass before a search.
    enum class Kind { plain, soft, strict };

    /// Creates a strategy of the given kind. Other code calls plain(), soft() or strict() instead.
    explicit Pricing(Kind kind) : kind_(kind) {}

    /// Returns, for each cell, the highest score that any other cell has in `merits`, plus a small
    /// bonus where scores are close (a soft maximum).
    std::vector<FixedPoint> soft_best_of_other_cells(const ScoreTable& merits) const;

    /// The strategy that this object follows. `plain` is fast, `soft` is slower but gives a tighter
    /// bound, and `strict` is for the last pass before a search.
    Kind kind_;
    /// The bonus that the soft maximum adds to the higher of two scores, indexed by the difference
    /// between them. The last element is 0, and is also used for all larger differences.
    std::vector<FixedPoint> bonus_by_gap_;
};

}  // namespace arcade::puzzle::solver
