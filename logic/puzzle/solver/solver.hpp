// The puzzle's solver, which serves hints, targets and `finch-arcade solve`. See docs/solver.md.
#pragma once

#include <functional>
#include <optional>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

struct Solution {
    Line line;            ///< The cells still to pick, the first pick included if it is not made.
    int sum = 0;          ///< Where the line ends.
    bool proven = false;  ///< No line ends better.
    bool operator==(const Solution&) const = default;
};

/// The best line found within a fixed amount of work, so the same on every machine. Of equally
/// good lines it prefers the one whose first move leaves the sum nearest the target.
/// `known` is empty, or a legal line to the end of the game: the result never ends worse.
Solution hint(const Position& position, const Line& known = {});

/// The same, or nothing once `must_stop`, which it calls every millisecond or so, returns true.
std::optional<Solution> hint_unless(const std::function<bool()>& must_stop,
                                    const Position& position, const Line& known);

/// What hint() has found after a small part of its work. hint() never ends worse.
Solution quick_search(const Position& position);

/// Searches until it has a proof or `keep_going`, which it calls every few milliseconds, returns
/// false. However soon that is, the line is complete and ends no worse than hint()'s.
Solution solve(const Position& position,
               const std::function<bool(const Solution& best_so_far)>& keep_going,
               const Line& known = {});

}  // namespace arcade::puzzle
