// The transport to a real Finch: HID reports through libusb.
#pragma once

#include "robot/usb/bus.hpp"

namespace arcade::robot {

/// Takes the robot from usbhid, until the transport is destroyed. Throws RobotError.
std::unique_ptr<Transport> open_usb(const UsbDevice& device);

}  // namespace arcade::robot
