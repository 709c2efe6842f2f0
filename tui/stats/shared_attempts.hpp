// Finds the attempts that are in several pupils' histories. That happens when machines are cloned
// from one disk image, or when a pupil's folder is copied and both copies are used.
#pragma once

#include "tui/stats/roster.hpp"

namespace arcade {

/// Finds the attempts that are in more than one pupil's history, so that they count for nobody.
/// Moves them from each pupil's ledger to their `shared_attempts`, and adds one remark for the
/// teacher that names the folders. Call this before making any report from the roster.
void set_shared_attempts_aside(Roster& roster);

}  // namespace arcade
