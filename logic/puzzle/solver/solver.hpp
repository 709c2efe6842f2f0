// The puzzle's solver. It is used to give hints, to choose targets, and by `finch-arcade solve`.
// See docs/development/solver.md.
#pragma once

#include <functional>
#include <optional>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// A way to play from some position to the end of the game. It need not hit the target.
struct Solution {
    /// The cells that remain to be picked, in order. This includes the first pick of the game if
    /// that has not been made yet.
    Picks picks;
    /// The board's sum after the last move.
    int sum = 0;
    /// True if the solver has proved that no other solution ends on a better sum. A sum is better
    /// if it is closer to the target, but any sum over the target is worse than every sum under it.
    bool proven = false;

    bool operator==(const Solution&) const = default;
};

/// Returns the best solution that a short search can find from `position`. The search takes some
/// tens of milliseconds, and gives the same result on every machine. Among equally good solutions,
/// it prefers the one whose first move leaves the sum nearest the target.
///
/// If you already have a solution from `position`, pass its cells as `known`. They must be legal
/// and must finish the game. The result is then at least as good as that solution.
Solution hint(const Position& position, const Picks& known = {});

/// Returns the best solution that a short search can find from `position`, or nullopt if the search
/// is cancelled. The search calls `must_stop` about once a millisecond, and is cancelled if that
/// returns true.
///
/// `known` may give legal picks that finish the game. The result is then never worse than those.
std::optional<Solution> cancellable_hint(const std::function<bool()>& must_stop,
                                         const Position& position, const Picks& known);

/// Returns the best solution from `position` that a search of about 5 ms can find. hint() begins
/// with the same search, so hint() never returns a worse solution.
Solution quick_search(const Position& position);

/// Searches for the best way to finish the game from `position`, and returns the best solution
/// found. The search runs until that solution is proven best, or until you stop it.
///
/// The search calls `keep_going` every few milliseconds. Return false from `keep_going` to stop
/// early. Even then, the result finishes the game, and is at least as good as the result of hint().
///
/// If you already have a solution, pass its cells as `known`. The cells must be legal, and must
/// finish the game from `position`. The result is then at least as good as your solution.
Solution solve(const Position& position,
               const std::function<bool(const Solution& best_so_far)>& keep_going,
               const Picks& known = {});

}  // namespace arcade::puzzle
