// Where Finches come from. There are three sources: the USB bus, Bluetooth, and the simulator.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <poll.h>

#include "robot/driver.hpp"

namespace arcade::robot {

/// One robot. After a replug, a Finch on USB is a different device.
class Device {
public:
    virtual ~Device() = default;
    /// "USB 1-2.4", "FN1A2B3", or "simulated".
    virtual std::string place() const = 0;
    /// Throws RobotError.
    virtual std::unique_ptr<Driver> open(Clock& clock, Listener listener) = 0;
};
using Devices = std::vector<std::shared_ptr<Device>>;

/// It must outlive its devices and their drivers.
class DeviceSource {
public:
    virtual ~DeviceSource() = default;
    /// Those worth opening now. A robot keeps the same pointer for as long as it stays plugged in.
    virtual Devices finches() = 0;

    /// Sleeps until a Finch arrives or wake() is called. It may return early.
    /// False, at once, if this source tells of no arrivals.
    virtual bool wait_for_arrival() const { return false; }
    /// May be called from any thread.
    virtual void wake() const {}
};

/// How a slow source waits: until the file is ready or the time comes, or less. The caller's
/// function throws to abandon the wait, which is how a signal or a quit gets through.
using Wait = std::function<void(pollfd file, Time limit)>;

}  // namespace arcade::robot
