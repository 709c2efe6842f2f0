// Finds the Finch 2.0s that are in Bluetooth range, and connects to one by name.
#pragma once

#include <set>

#include "robot/finch2/driver.hpp"
#include "robot/link/devices.hpp"

namespace arcade::robot::finch2 {

/// The robots that a Bluetooth scan found. Each name has been checked to have the form FN1A2B3, so
/// it is safe to print.
struct InRange {
    /// The names of the Finches that are switched on.
    std::set<std::string> finches;
    /// The names of the Finches that cannot be used, because their micro:bit (the plug-in computer)
    /// is on but has not detected the robot. Such a Finch is switched off, or its micro:bit is
    /// loose.
    std::set<std::string> microbits_alone;
};

/// Scans for 3 s, and returns the robots that are in range without connecting to any. Calls `wait`
/// to pass the time, so that the caller can cancel. Throws RobotError if Bluetooth cannot be used.
InRange listen_for_robots(const Wait& wait);

/// Searches over Bluetooth for the Finch 2.0 called `name`, and returns a connection to it. Throws
/// RobotError if that fails, after about 9 s at most. This function calls `wait` whenever it has to
/// wait. To cancel the attempt, throw an exception from `wait`.
std::unique_ptr<Channel> connect(const std::string& name, const Wait& wait);

}  // namespace arcade::robot::finch2
