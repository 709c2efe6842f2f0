// Listens for robots, on every adapter that is switched on: the first may be a poor one.
#pragma once

#include <set>

#include "robot/finch2/bluez.hpp"

namespace arcade::robot::finch2 {

/// Gives BlueZ time to have news, before it is asked again.
void pause(const Wait& wait);

/// All its calls throw RobotError.
class Scan {
public:
    Scan(Bluez& bluez, const Wait& wait) : bluez_(bluez), wait_(wait) {}

    /// The devices in range that offer the Finch's service, once for each adapter that has them.
    std::vector<Object> in_range();
    /// Starts the scan on each adapter that in_range() saw, unless it has started, and pauses.
    void listen();
    /// Call this before blaming a robot for not being heard.
    void require_listener() const;
    void stop();

private:
    Bluez& bluez_;
    const Wait& wait_;
    std::set<std::string> powered_;
    std::set<std::string> listening_;
};

}  // namespace arcade::robot::finch2
