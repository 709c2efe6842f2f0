#include "robot/original/usb_bus.hpp"

#include <span>
#include <utility>

#include <libusb.h>

#include "robot/original/usb_transport.hpp"

namespace arcade::robot {
namespace {

class UsbDevice : public Device {
public:
    explicit UsbDevice(libusb_device* device)
        : device_(libusb_ref_device(device), libusb_unref_device) {}

    /// Returns the socket that the robot is plugged into, as Linux names it, such as "USB 1-2.4".
    std::string label() const override {
        constexpr std::size_t max_depth = 7;  // USB allows no deeper chain of hubs.
        std::array<std::uint8_t, max_depth> ports{};
        const int depth = libusb_get_port_numbers(device_.get(), ports.data(), ports.size());
        std::string text = "USB " + std::to_string(libusb_get_bus_number(device_.get()));
        for (int index = 0; index < depth; ++index)
            text += (index == 0 ? '-' : '.') + std::to_string(ports[index]);
        return text;
    }

    std::unique_ptr<Driver> open(Clock& clock, Listener listener) override {
        return std::make_unique<OriginalDriver>(open_usb(device_.get()), clock,
                                                std::move(listener));
    }

private:
    std::unique_ptr<libusb_device, void (*)(libusb_device*)> device_;
};

/// Returns a new libusb session, or null if libusb cannot start.
libusb_context* start_libusb() {
    libusb_context* context = nullptr;
    return libusb_init(&context) == LIBUSB_SUCCESS ? context : nullptr;
}

/// The callback for when a Finch is plugged in. It has nothing to do, because libusb returns from
/// its wait after any event. Returning 0 keeps the callback registered.
int on_arrival(libusb_context* /*context*/, libusb_device* /*device*/,
               libusb_hotplug_event /*event*/, void* /*data*/) {
    return 0;
}

}  // namespace

UsbBus::UsbBus() : context_(start_libusb(), libusb_exit) {
    if (!context_) return;
    const int status = libusb_hotplug_register_callback(
        context_.get(), LIBUSB_HOTPLUG_EVENT_DEVICE_ARRIVED, LIBUSB_HOTPLUG_NO_FLAGS, vendor_id,
        product_id, LIBUSB_HOTPLUG_MATCH_ANY, on_arrival, nullptr, nullptr);
    has_hotplug_ = status == LIBUSB_SUCCESS;
}

Devices UsbBus::finches() {
    if (!context_) return {};
    libusb_device** list = nullptr;
    const ssize_t count = libusb_get_device_list(context_.get(), &list);
    if (count < 0) return {};
    auto previously_known = std::exchange(known_devices_, {});
    Devices found;
    for (libusb_device* device : std::span(list, count)) {
        libusb_device_descriptor descriptor{};
        libusb_get_device_descriptor(device, &descriptor);
        if (descriptor.idVendor != vendor_id || descriptor.idProduct != product_id) continue;
        std::shared_ptr<Device> finch = previously_known[device];
        if (!finch) finch = std::make_shared<UsbDevice>(device);
        known_devices_[device] = finch;
        found.push_back(finch);
    }
    constexpr int unreference_devices = 1;
    libusb_free_device_list(list, unreference_devices);
    return found;
}

bool UsbBus::wait_for_arrival() const {
    if (!has_hotplug_) return false;
    // Plain libusb_handle_events would wake every minute.
    timeval day{.tv_sec = std::chrono::seconds(24h).count()};
    return libusb_handle_events_timeout(context_.get(), &day) == LIBUSB_SUCCESS;
}

void UsbBus::wake() const {
    if (context_) libusb_interrupt_event_handler(context_.get());
}

}  // namespace arcade::robot
