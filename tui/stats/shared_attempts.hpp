// Finds the attempts that are in several pupils' histories. That happens when machines are cloned
// from one disk image, or when a pupil's folder is copied and both copies are used.
#pragma once

#include "tui/stats/roster.hpp"

namespace arcade {

/// Stops attempts that were copied between pupils' histories from earning marks. Each such attempt
/// moves from the pupil's ledger() to their `shared_attempts`. Call this before making a report.
///
/// A pupil who copies an unfinished game and plays on keeps that attempt, and only the other
/// pupil's is moved. If the two copies are identical, both are moved.
///
/// If any attempt is moved, adds a message to `roster.remarks` that names the folders involved.
void set_shared_attempts_aside(Roster& roster);

}  // namespace arcade
