// The transport to a real Finch: HID reports through libusb.
#pragma once

#include "robot/original/driver.hpp"

struct libusb_device;

namespace arcade::robot {

/// Takes the robot from usbhid, until the transport is destroyed. Throws RobotError.
std::unique_ptr<Transport> open_usb(libusb_device* device);

}  // namespace arcade::robot
