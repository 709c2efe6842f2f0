// Lets a link connect to the one Finch 2.0 that the user named. The program never connects to any
// other robot by Bluetooth.
#pragma once

#include "robot/finch2/radio.hpp"

namespace arcade::robot::finch2 {

/// A source of robots that offers only the Finch 2.0 with a given name.
class NamedFinch : public DeviceSource {
public:
    /// Prepares to reach the robot whose Bluetooth name is `name`, such as "FN1A2B3". Does not
    /// search for the robot or connect to it yet. The Bluetooth code calls `wait` whenever it has
    /// to wait, so that the caller can cancel a long search.
    NamedFinch(std::string name, Wait wait)
        : device_(std::make_shared<BluetoothDevice>(std::move(name), std::move(wait))) {}

    /// Returns a list with only the named robot, even if it is out of range. Only opening the robot
    /// shows whether it is there.
    Devices finches() override { return {device_}; }

private:
    /// A Finch 2.0 that is searched for by name when it is opened.
    class BluetoothDevice : public Device {
    public:
        /// Stores the robot's name and the function to wait with. It does not connect yet.
        BluetoothDevice(std::string name, Wait wait)
            : name_(std::move(name)), wait_(std::move(wait)) {}

        /// Returns the robot's Bluetooth name, such as "FN1A2B3".
        std::string label() const override { return name_; }
        /// Searches for the robot, connects to it and returns its driver, which uses `clock` and
        /// calls `listener` with each message. This can take seconds. Throws RobotError on failure.
        std::unique_ptr<Driver> open(Clock& clock, Listener listener) override {
            return std::make_unique<Finch2Driver>(connect(name_, wait_), clock,
                                                  std::move(listener));
        }

    private:
        std::string name_;  ///< The robot's Bluetooth name, such as "FN1A2B3".
        Wait wait_;         ///< The function that the Bluetooth code calls whenever it has to wait.
    };

    /// The Finch 2.0 whose Bluetooth name was given to the constructor. finches() always returns
    /// this device, without checking that the robot is switched on or in range.
    std::shared_ptr<Device> device_;
};

}  // namespace arcade::robot::finch2
