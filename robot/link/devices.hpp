// The interfaces for finding robots and opening them. There are three sources of robots: the USB
// bus, Bluetooth and the simulator.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <poll.h>

#include "robot/driver.hpp"

namespace arcade::robot {

/// One robot that the program can try to open. A Finch on USB becomes a different Device each time
/// it is plugged in.
class Device {
public:
    virtual ~Device() = default;
    /// Returns the text that identifies this robot to the user: its USB socket ("USB 1-2.4"), its
    /// Bluetooth name ("FN1A2B3"), or "simulated".
    virtual std::string label() const = 0;
    /// Connects to the robot, and returns a driver that keeps time with `clock`, and calls
    /// `listener` with each message to or from the robot. Throws RobotError if the robot cannot be
    /// opened.
    virtual std::unique_ptr<Driver> open(Clock& clock, Listener listener) = 0;
};

/// A list of robots that the program can try to open.
using Devices = std::vector<std::shared_ptr<Device>>;

/// A place to look for robots, such as the USB bus. A source must outlive its devices and their
/// drivers.
class DeviceSource {
public:
    virtual ~DeviceSource() = default;
    /// Returns the robots that are worth trying to open now. A robot is returned as the same
    /// pointer for as long as it stays plugged in.
    virtual Devices finches() = 0;

    /// Sleeps until a Finch is plugged in or wake() is called, and returns true. It may also wake
    /// early for no reason. Returns false at once if this source cannot detect new robots.
    virtual bool wait_for_arrival() const { return false; }
    /// Makes wait_for_arrival() return. Any thread may call this.
    virtual void wake() const {}
};

/// A function that the Bluetooth code calls whenever it has to wait. The function must return when
/// `file` is ready or time `limit` is reached, and may return earlier. It can throw to cancel the
/// scan or connection attempt, which is how a signal or a request to quit interrupts one.
using Wait = std::function<void(pollfd file, Time limit)>;

}  // namespace arcade::robot
