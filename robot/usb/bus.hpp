// Finding Finches on USB, and hearing when one is plugged in.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "robot/transport.hpp"

struct libusb_context;
struct libusb_device;

namespace arcade::robot {

/// One plugging-in of one robot. After a replug it is a different device.
using UsbDevice = std::shared_ptr<libusb_device>;

/// Starts a thread, so block signals first. It must outlive its devices and transports.
class UsbBus {
public:
    /// Where libusb cannot start, as without udev, the bus is simply empty.
    UsbBus();

    std::vector<UsbDevice> finches() const;
    /// Sleeps until a Finch arrives or wake() is called. It may return early.
    /// False, at once, if this system tells of no arrivals.
    bool wait_for_arrival() const;
    /// May be called from any thread.
    void wake() const;

private:
    std::unique_ptr<libusb_context, void (*)(libusb_context*)> context_;
    bool tells_of_arrivals_ = false;
};

/// The socket that it is plugged into, as Linux names it: "1-2.4".
std::string port_name(const UsbDevice& device);

}  // namespace arcade::robot
