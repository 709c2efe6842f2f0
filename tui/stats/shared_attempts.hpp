// Finds the attempts that are in several pupils' histories. That happens when machines are cloned
// from one disk image, or when a pupil's folder is copied and both copies are used.
#pragma once

#include "tui/stats/roster.hpp"

namespace arcade {

/// Stops attempts that were copied between pupils' histories from earning marks. Each such attempt
/// moves from the pupil's ledger() to their `shared_attempts`. A pupil keeps a copied game if they
/// played it further and nobody else has a copy of that later state.
///
/// Adds a message that names the folders involved to `roster.remarks`. Call this before making a
/// report.
void set_shared_attempts_aside(Roster& roster);

}  // namespace arcade
