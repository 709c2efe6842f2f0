// Counts a search's work, so that it stops at the same point on every machine.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace arcade::puzzle::solver {

/// One unit takes about a nanosecond on the machine in docs/solver.md.
using Work = std::int64_t;
constexpr Work millisecond = 1'000'000;

class Budget {
public:
    /// Past `limit`, work goes on only while `extend`, asked every millisecond or so, agrees.
    explicit Budget(Work limit, std::function<bool()> extend = {})
        : limit_(limit), extend_(std::move(extend)) {}

    Work spent() const { return spent_; }
    bool exhausted() const { return spent_ >= limit_ && !extend_; }

    /// False once the search must stop.
    bool spend(Work work) {
        spent_ += work;
        if (extend_ && spent_ >= next_check_) {
            next_check_ = spent_ + millisecond;
            if (!extend_()) extend_ = nullptr;
        }
        return !exhausted();
    }

private:
    Work limit_;
    std::function<bool()> extend_;
    Work spent_ = 0;
    Work next_check_ = 0;
};

}  // namespace arcade::puzzle::solver
