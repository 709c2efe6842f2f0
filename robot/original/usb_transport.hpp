// Carries commands and replies between the program and a real original Finch, through libusb.
#pragma once

#include "robot/original/driver.hpp"

struct libusb_device;

namespace arcade::robot {

/// Opens the Finch at `device`, and returns a connection to it. Linux's own driver, usbhid, is
/// detached from the robot until the connection is destroyed. Throws RobotError on failure.
std::unique_ptr<Transport> open_usb(libusb_device* device);

}  // namespace arcade::robot
