// Finding Finch 2.0s in range, and connecting to one by name. These throw RobotError.
#pragma once

#include <set>

#include "robot/finch2/driver.hpp"
#include "robot/link/devices.hpp"

namespace arcade::robot::finch2 {

/// Names such as FN1A2B3, which are safe to print.
struct InRange {
    std::set<std::string> finches;
    std::set<std::string> missing;  ///< Those whose micro:bit is on, but has not found them.
};

/// Listens for 3 s, and connects to none.
InRange listen_for_robots(const Wait& wait);

/// Takes 9 s at most. The channel keeps `wait`, for its receive().
std::unique_ptr<Channel> connect(const std::string& name, const Wait& wait);

}  // namespace arcade::robot::finch2
