// Limits a search by counting its work instead of timing it, so that the search stops at the same
// point on every machine.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

namespace arcade::puzzle::solver {

/// An amount of computation, estimated by the solver and not read from a clock. One unit takes
/// roughly a nanosecond.
using Work = std::int64_t;

/// The amount of work that takes about one millisecond.
constexpr Work millisecond = 1'000'000;

/// A work limit so large that no search ever reaches it.
constexpr Work unlimited_work = std::numeric_limits<Work>::max();

/// Counts the work that a search has done, and tells the search when it has reached its limit.
class Budget {
public:
    /// Creates a budget that lets a search do `limit` units of work, each about a nanosecond.
    ///
    /// `update_limit` is an optional function that returns a new limit, or 0 to cancel the search.
    /// The first spend() calls it. It is then called after about every millisecond of work, until
    /// the limit is reached.
    explicit Budget(Work limit, std::function<Work()> update_limit = {})
        : limit_(limit), update_limit_(std::move(update_limit)) {}

    /// Returns the total work done so far. One unit of work takes roughly a nanosecond.
    Work spent() const { return spent_; }

    /// Returns true if the work done has reached the limit.
    bool exhausted() const { return spent_ >= limit_; }

    /// Adds `work` to the total work done. Returns true if the search may continue, or false if it
    /// has reached the limit and must stop. May first call the constructor's `update_limit`
    /// function, which can change the limit.
    bool spend(Work work) {
        if (update_limit_ && !exhausted() && spent_ >= next_update_at_) {
            next_update_at_ = spent_ + millisecond;
            limit_ = update_limit_();
        }
        spent_ += work;
        return !exhausted();
    }

private:
    /// The search must stop when `spent_` reaches this amount of work. One unit of work takes
    /// roughly a nanosecond. The `update_limit_` callback may change the limit during the search.
    Work limit_;
    /// An optional callback that returns a new limit on the search's total work, or 0 to cancel the
    /// search. While the search is running, spend() calls it after about every millisecond of work.
    std::function<Work()> update_limit_;
    /// The total work done so far.
    Work spent_ = 0;
    /// The total work at which the `update_limit_` callback is next due to be called.
    Work next_update_at_ = 0;
};

}  // namespace arcade::puzzle::solver
