// The build uses this file instead of radio.cpp, scan.cpp and bluez.cpp when sd-bus, the library
// for calling BlueZ, is not installed.
#include "robot/finch2/radio.hpp"
#include "robot/problem.hpp"

namespace arcade::robot::finch2 {

InRange listen_for_robots(const Wait& /*wait*/) {
    throw RobotError(Problem::not_built);
}

std::unique_ptr<Channel> connect(const std::string& /*name*/, const Wait& /*wait*/) {
    throw RobotError(Problem::not_built);
}

}  // namespace arcade::robot::finch2
