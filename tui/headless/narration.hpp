// Narration describes in words what the Finch does, for players who cannot see the robot.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "robot/finch.hpp"

namespace arcade::headless {

/// Chooses between the current wording of the sentences that all the games share, and the wording
/// of release 2.0, which scripts rely on.
enum class Wording {
    current,   ///< The clearest wording, which may change from one release to the next.
    released,  ///< The wording of release 2.0, which scripts may rely on.
};

/// Returns a sentence that says whether the Finch is real or simulated, according to `status`. The
/// sentence calls the robot `narrated_name`: "the Finch", or the name of the duel opponent that the
/// robot is acting as.
std::string finch_introduction(const robot::Status& status, const std::string& narrated_name);
/// Returns the JSON event "finch", which describes the lights, notes and moves that the robot has
/// just performed. `robot_kind` says whether the robot is real or simulated. The event's field
/// `text` holds the description as sentences, which call the robot `narrated_name`.
nlohmann::ordered_json finch_event(const robot::Performance& performance,
                                   robot::RobotKind robot_kind, const std::string& narrated_name);

/// Returns the robot's state as JSON events give it: "ready", "not_level" if the robot is tilted,
/// or the name of a problem.
std::string robot_state(const robot::Status& status);
/// Returns the JSON event "robot", which gives the robot's state. The field `text` holds the state
/// as sentences, in the given wording.
nlohmann::ordered_json robot_event(const robot::Status& status, Wording wording);

}  // namespace arcade::headless
