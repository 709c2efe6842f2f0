// The reasons why a robot cannot be used, and the exception that carries one.
#pragma once

#include <stdexcept>
#include <string>

namespace arcade::robot {

/// A reason why a robot cannot be used. The order matters: when several robots fail, the program
/// reports whichever of their problems comes last in this list, as that tells the user the most.
enum class Problem {
    none_found,     ///< No robot is plugged in.
    busy,           ///< Another program is using the robot.
    no_permission,  ///< The system does not let this user open the robot.
    not_answering,  ///< The robot is there, but does not reply.

    // The remaining problems occur only with a Finch 2.0, over Bluetooth.

    /// The robot cannot be heard. It is too far away, switched off or connected to another
    /// computer, and these cases cannot be told apart.
    out_of_range,
    microbit_alone,  ///< The robot's micro:bit is on, but has not detected the Finch around it.
    wheels_stuck,    ///< The wheels were told to turn, but hardly moved.
    battery_flat,    ///< The robot's battery needs charging.

    // The remaining problems are with the computer, not the robot.

    adapter_stuck,  ///< Every Bluetooth adapter that is switched on refuses to scan.
    adapter_off,    ///< Bluetooth is switched off or blocked.
    no_adapter,     ///< The computer has no Bluetooth adapter.
    no_daemon,      ///< BlueZ, the system's Bluetooth service, is not running or does not reply.
    not_built       ///< This copy of the program was built without Bluetooth support.
};

/// Returns the name that JSON output uses for a problem, such as "no_permission".
const char* name(Problem problem);
/// Returns a few words that describe a problem on a status line, such as "no permission".
const char* short_description(Problem problem);

/// The exception that is thrown when a robot cannot be found, opened or used.
struct RobotError : std::runtime_error {
    /// Makes an error whose what() describes `cause` in a few words. `name` is the name of the
    /// Finch 2.0 that the user asked for, if any.
    explicit RobotError(Problem cause, std::string name = {})
        : std::runtime_error(short_description(cause)),
          problem(cause),
          finch_name(std::move(name)) {}

    Problem problem;  ///< The reason why the robot cannot be used.
    /// The name of the Finch 2.0 that the user asked for, such as "FN1A2B3". If there is a name,
    /// the program prints advice on fixing Bluetooth. If this is empty, the advice is for USB.
    std::string finch_name;
};

}  // namespace arcade::robot
