// Finds the attempts that are in several pupils' histories. That happens when machines are cloned
// from one disk image, or when a pupil's folder is copied and both copies are used.
#pragma once

#include "tui/stats/roster.hpp"

namespace arcade {

/// Finds the attempts that are in more than one pupil's history. Nobody can tell whose they are, so
/// they move from each pupil's ledger() to their `shared_attempts`, and earn no marks. Adds a
/// remark to the roster that names the folders. Call this before making a report.
void set_shared_attempts_aside(Roster& roster);

}  // namespace arcade
