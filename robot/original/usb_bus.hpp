// Finds original Finches on USB, and detects when one is plugged in.
#pragma once

#include <map>

#include "robot/link/devices.hpp"

struct libusb_context;
struct libusb_device;

namespace arcade::robot {

/// The source of original Finches that are plugged in to this computer. Block signals before
/// creating one, because libusb starts a thread that would otherwise receive them.
class UsbBus : public DeviceSource {
public:
    /// Starts libusb. If that fails, as it does without udev, the bus simply lists no robots.
    UsbBus();

    /// Returns the original Finches that are plugged in now.
    Devices finches() override;
    /// Sleeps until a Finch is plugged in, wake() is called or libusb has another event, and
    /// returns true. Returns false if libusb cannot detect new devices, or the wait fails.
    bool wait_for_arrival() const override;
    /// Makes wait_for_arrival() return. Any thread may call this.
    void wake() const override;

private:
    /// The libusb session, or null if libusb could not start.
    std::unique_ptr<libusb_context, void (*)(libusb_context*)> context_;
    /// True if libusb can tell us when a Finch is plugged in.
    bool has_hotplug_ = false;
    /// The robots that finches() returned last time. They are kept so that a robot which is still
    /// plugged in is returned as the same Device.
    std::map<libusb_device*, std::shared_ptr<Device>> known_devices_;
};

}  // namespace arcade::robot
