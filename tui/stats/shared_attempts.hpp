// Finds the attempts that are in several pupils' histories. That happens when machines are cloned
// from one disk image, or when a pupil's folder is copied and both copies are used.
#pragma once

#include "tui/stats/roster.hpp"

namespace arcade {

/// Moves every shared attempt out of its pupils' ledgers and into their `shared_attempts`, and adds
/// one remark that names the folders. Every output is made afterwards, so they all agree.
void set_shared_attempts_aside(Roster& roster);

}  // namespace arcade
