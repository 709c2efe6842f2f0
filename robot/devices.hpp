// Where Finches come from. There are two sources: the USB bus, and the simulator.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "robot/protocol.hpp"

namespace arcade::robot {

/// The way to an open Finch: 8 bytes out, 8 bytes back. Both calls throw RobotError if it is lost.
class Transport {
public:
    virtual ~Transport() = default;
    virtual void send(const Report& report) = 0;
    /// The next reply, which may be an old one, or nothing if none came in time.
    virtual std::optional<Report> receive(Duration timeout) = 0;
};

/// One plugging-in of one robot. After a replug it is a different device.
class Device {
public:
    virtual ~Device() = default;
    /// "USB 1-2.4", or "simulated".
    virtual std::string place() const = 0;
    /// Throws RobotError.
    virtual std::unique_ptr<Transport> open() = 0;
};
using Devices = std::vector<std::shared_ptr<Device>>;

/// It must outlive its devices and their transports.
class DeviceSource {
public:
    virtual ~DeviceSource() = default;
    /// Those plugged in now. A robot keeps the same pointer for as long as it stays plugged in.
    virtual Devices finches() = 0;
};

}  // namespace arcade::robot
