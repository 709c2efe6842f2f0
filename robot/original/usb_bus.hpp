// Finding Finches on USB, and hearing when one is plugged in.
#pragma once

#include <map>

#include "robot/link/devices.hpp"

struct libusb_context;
struct libusb_device;

namespace arcade::robot {

/// libusb starts a thread, so block signals first.
class UsbBus : public DeviceSource {
public:
    /// Where libusb cannot start, as without udev, the bus is simply empty.
    UsbBus();

    Devices finches() override;
    bool wait_for_arrival() const override;
    void wake() const override;

private:
    std::unique_ptr<libusb_context, void (*)(libusb_context*)> context_;
    bool tells_of_arrivals_ = false;
    std::map<libusb_device*, std::shared_ptr<Device>> known_;  ///< What finches() last found.
};

}  // namespace arcade::robot
