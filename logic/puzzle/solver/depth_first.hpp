// Depth-first search: tries every line that the bounds do not rule out, so finishing is a proof.
#pragma once

#include "logic/puzzle/solver/guide.hpp"

namespace arcade::puzzle::solver {

/// Records each better line in `goal`. True if no line of interest is left, and false if the
/// allowance or the budget ran out first.
bool depth_first_search(const Problem& problem, Guide& guide, Goal& goal, Work allowance,
                        Budget& budget);

}  // namespace arcade::puzzle::solver
