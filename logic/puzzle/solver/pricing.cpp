#include "logic/puzzle/solver/pricing.hpp"

#include <cstdint>

namespace arcade::puzzle::solver {
namespace {

/// Returns the merit of the second-best cell.
FixedPoint runner_up(const ScoreTable& merits) {
    FixedPoint first = lowest_score;
    FixedPoint second = lowest_score;
    for (const ScoreByDigit& cell : merits) {
        const FixedPoint merit = std::ranges::max(cell);
        second = std::max(second, std::min(first, merit));
        first = std::max(first, merit);
    }
    return second;
}

}  // namespace

Pricing Pricing::soft(FixedPoint softness) {
    // The bonus is softness / 8 × (1 - gap / softness)⁴, rounded. That is close to the textbook's
    // soft maximum, log-sum-exp, and needs only whole numbers.
    Pricing pricing(Kind::soft);
    const std::int64_t divisor = std::int64_t{8} * softness * softness * softness;
    for (FixedPoint gap = 0; gap <= softness; ++gap) {
        const std::int64_t nearness = softness - gap;
        const std::int64_t fourth_power = nearness * nearness * nearness * nearness;
        pricing.bonus_by_gap_.push_back(
            static_cast<FixedPoint>((fourth_power + divisor / 2) / divisor));
    }
    return pricing;
}

std::vector<FixedPoint> Pricing::thresholds(const ScoreTable& merits) const {
    return is_soft() ? soft_best_of_other_cells(merits)
                     : std::vector(merits.size(), runner_up(merits));
}

std::vector<FixedPoint> Pricing::soft_best_of_other_cells(const ScoreTable& merits) const {
    // A merit is two planners' scores together, so half of it is on the scale of one plan.
    const std::size_t cells = merits.size();
    std::vector<FixedPoint> halves(cells, lowest_score);
    for (std::size_t cell = 0; cell < cells; ++cell) {
        for (const FixedPoint merit : merits[cell]) add_plan(halves[cell], merit / 2);
    }

    // One pass collects the cells before each cell, and a second pass adds the cells after it.
    std::vector<FixedPoint> rivals(cells);
    FixedPoint earlier = lowest_score;
    for (std::size_t cell = 0; cell < cells; ++cell) {
        rivals[cell] = earlier;
        add_plan(earlier, halves[cell]);
    }
    FixedPoint later = lowest_score;
    for (std::size_t cell = cells; cell-- > 0;) {
        add_plan(rivals[cell], later);
        rivals[cell] *= 2;
        add_plan(later, halves[cell]);
    }
    return rivals;
}

}  // namespace arcade::puzzle::solver
