// Where there is no sd-bus, the build takes this in place of radio.cpp, scan.cpp and bluez.cpp.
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
