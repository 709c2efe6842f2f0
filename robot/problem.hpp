// Why a robot cannot be used.
#pragma once

#include <stdexcept>
#include <string>

namespace arcade::robot {

/// In order of usefulness: when several robots fail, the problem listed last here is reported.
enum class Problem {
    none_found,
    busy,
    no_permission,
    not_answering,
    // The rest are for Bluetooth only.
    out_of_range,    ///< Or switched off, or connected to another computer, which look the same.
    microbit_alone,  ///< Its micro:bit is on, but has not found the Finch.
    wheels_stuck,
    battery_flat,
    // From here on, the trouble is with the computer.
    adapter_stuck,
    adapter_off,  ///< Or blocked.
    no_adapter,
    no_daemon,
    not_built
};

/// For scripts: "no_permission".
const char* name(Problem problem);
/// For a status line: "no permission".
const char* in_brief(Problem problem);

struct RobotError : std::runtime_error {
    explicit RobotError(Problem why, std::string name = {})
        : std::runtime_error(in_brief(why)), problem(why), finch_name(std::move(name)) {}
    Problem problem;
    std::string finch_name;  ///< Of the Finch 2.0 that was asked for, as its cures differ.
};

}  // namespace arcade::robot
