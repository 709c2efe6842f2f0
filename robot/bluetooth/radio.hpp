// Finding Finch 2.0s in range, and connecting to one by name. These throw RobotError.
#pragma once

#include "robot/bluetooth/driver.hpp"
#include "robot/devices.hpp"

namespace arcade::robot::bluetooth {

/// Listens for 3 s, and connects to none. The names are in order, and safe to print.
std::vector<std::string> names_in_range(const Wait& wait);

/// Takes 9 s at most. The channel keeps `wait`, for its receive().
std::unique_ptr<Channel> connect(const std::string& name, const Wait& wait);

}  // namespace arcade::robot::bluetooth
