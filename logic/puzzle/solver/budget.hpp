// Counts a search's work, so that it stops at the same point on every machine.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

namespace arcade::puzzle::solver {

/// One unit takes about a nanosecond on the machine in docs/solver.md.
using Work = std::int64_t;
constexpr Work millisecond = 1'000'000;

constexpr Work endless = std::numeric_limits<Work>::max();

class Budget {
public:
    /// `revise` is asked for a new limit every millisecond or so, until the work has run out.
    explicit Budget(Work limit, std::function<Work()> revise = {})
        : limit_(limit), revise_(std::move(revise)) {}

    Work spent() const { return spent_; }
    bool exhausted() const { return spent_ >= limit_; }

    /// False once the search must stop.
    bool spend(Work work) {
        if (revise_ && !exhausted() && spent_ >= next_check_) {
            next_check_ = spent_ + millisecond;
            limit_ = revise_();
        }
        spent_ += work;
        return !exhausted();
    }

private:
    Work limit_;
    std::function<Work()> revise_;
    Work spent_ = 0;
    Work next_check_ = 0;
};

}  // namespace arcade::puzzle::solver
