// Puts into words what the Finch does, for those who cannot see it.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "robot/finch.hpp"

namespace arcade::headless {

// Each event has its sentences in the field `text`.

nlohmann::ordered_json finch_event(const robot::Performance& performance);

/// "ready", "not_level", or the name of a problem.
std::string robot_state(const robot::Status& status);
nlohmann::ordered_json robot_event(const robot::Status& status);

}  // namespace arcade::headless
