// The way to a Finch, real or simulated: 8 bytes out, 8 bytes back.
#pragma once

#include "robot/protocol.hpp"

namespace arcade::robot {

/// Both calls throw RobotError when the robot is lost.
class Transport {
public:
    virtual ~Transport() = default;
    virtual void send(const Report& report) = 0;
    /// The next reply, which may be an old one, or nothing if none came in time.
    virtual std::optional<Report> receive(Duration timeout) = 0;
};

}  // namespace arcade::robot
