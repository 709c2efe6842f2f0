// Finds the attempts that are in several pupils' histories. That happens when machines are cloned
// from one disk image, or when a pupil's folder is copied and both copies are used.
#pragma once

#include "tui/stats/roster.hpp"

namespace arcade {

/// Stops attempts that were copied between pupils' histories from earning marks. Moves each such
/// attempt from the pupil's ledger() to their `shared_attempts`, and names the folders involved in
/// `roster.remarks`. Call this before making a report.
/// - If two pupils have identical copies, neither copy earns marks.
/// - If one pupil left a game unfinished and another played it further, only the copy that was
///   played further can earn marks.
void set_shared_attempts_aside(Roster& roster);

}  // namespace arcade
