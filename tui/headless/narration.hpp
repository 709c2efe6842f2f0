// Puts into words what the Finch does, for those who cannot see it.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "robot/finch.hpp"

namespace arcade::headless {

// Each event has its sentences in the field `text`. `who` is "the Finch", or the name of its part.

/// Says whether it is real or simulated.
std::string introduction(const robot::Status& status, const std::string& who);
nlohmann::ordered_json finch_event(const robot::Performance& performance, robot::Body body,
                                   const std::string& who);

/// "ready", "not_level", or the name of a problem.
std::string robot_state(const robot::Status& status);
nlohmann::ordered_json robot_event(const robot::Status& status);

}  // namespace arcade::headless
