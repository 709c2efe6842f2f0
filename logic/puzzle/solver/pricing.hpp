// How a sweep sets the prices of visits. `bound.hpp` says who pays them, and why any will do.
//
// A visit's merit is the best that the walker and the keeper can score together with it, less the
// best that the keeper can score without it. The price cancels out of that: all it does is split
// the merit between the two. Each move has one visit, so the cells compete as in an auction.
//
// Plain sweeps soon stick. When a player has two equally good plans, no single price can lower its
// best score, though several together could. Soft sweeps get past that: they count two good plans
// as a little better than one, so a price that spoils either of them is seen to help.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <vector>

namespace arcade::puzzle::solver {

/// Scores are whole numbers of small parts of a point, so that every compiler rounds alike.
using Score = int;
constexpr Score point = 1024;
/// Below every score, with room to add to it.
constexpr Score lowest = std::numeric_limits<Score>::min() / 4;

using ByDigit = std::array<Score, 10>;
/// As `table[cell][digit]`.
using Table = std::vector<ByDigit>;

class Pricing {
public:
    /// Quick to give a fair bound.
    static Pricing plain() { return Pricing(Kind::plain); }
    /// Slower, but leads to a tighter one. Two plans whose scores differ by less than `softness`
    /// together score a little more than the better of them.
    static Pricing soft(Score softness);
    /// For the last sweep before a search. The keeper bears all of a losing visit's shortfall,
    /// which was measured to rule out the most lines.
    static Pricing strict() { return Pricing(Kind::strict); }

    bool is_soft() const { return kind_ == Kind::soft; }

    /// Takes another plan into a player's best score. The result is never less than either, so the
    /// bound stays true.
    void add_plan(Score& best, Score other) const {
        if (!is_soft()) {
            best = std::max(best, other);
            return;
        }
        const std::size_t gap = std::abs(best - other);
        best = std::max(best, other) + bonus_by_gap_[std::min(gap, bonus_by_gap_.size() - 1)];
    }

    void add_plans(ByDigit& best, const ByDigit& others) const {
        for (int digit = 0; digit < 10; ++digit) add_plan(best[digit], others[digit]);
    }

    /// For each cell, the merit that a visit must beat to win this move's auction.
    std::vector<Score> bars(const Table& merits) const;

    /// What the price leaves the keeper, for a visit whose merit is `lead` above its bar.
    Score keepers_share(Score lead) const {
        // No visit is worth more than nine points, and a greater share would only inflate scores.
        constexpr Score most = 9 * point;
        switch (kind_) {
            // Only the winning cell wants a visit. A loser's shortfall is split, so that the
            // walker shuns it too.
            case Kind::plain: return lead > 0 ? std::min(lead, most) : lead / 2;
            // Walker and keeper split the lead evenly, win or lose.
            case Kind::soft: return std::min(lead / 2, most);
            case Kind::strict: break;
        }
        return std::min(lead, most);
    }

private:
    enum class Kind { plain, soft, strict };
    explicit Pricing(Kind kind) : kind_(kind) {}

    std::vector<Score> soft_rivals(const Table& merits) const;

    Kind kind_;
    std::vector<Score> bonus_by_gap_;  ///< The last is 0, and serves for all greater gaps.
};

}  // namespace arcade::puzzle::solver
