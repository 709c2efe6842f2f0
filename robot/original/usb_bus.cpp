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

    /// The socket that it is plugged into, as Linux names it.
    std::string place() const override {
        std::array<std::uint8_t, 7> ports{};  // USB allows no deeper chain of hubs.
        const int depth = libusb_get_port_numbers(device_.get(), ports.data(), ports.size());
        std::string text = "USB " + std::to_string(libusb_get_bus_number(device_.get()));
        for (int at = 0; at < depth; ++at)
            text += (at == 0 ? '-' : '.') + std::to_string(ports[at]);
        return text;
    }

    std::unique_ptr<Driver> open(Clock& clock, Listener listener) override {
        return std::make_unique<OriginalDriver>(open_usb(device_.get()), clock,
                                                std::move(listener));
    }

private:
    std::unique_ptr<libusb_device, void (*)(libusb_device*)> device_;
};

libusb_context* start_libusb() {
    libusb_context* context = nullptr;
    return libusb_init(&context) == LIBUSB_SUCCESS ? context : nullptr;
}

/// Has nothing to do, as libusb returns from its wait after any event.
/// Returning 0 keeps the callback registered.
int on_arrival(libusb_context* /*context*/, libusb_device* /*device*/,
               libusb_hotplug_event /*event*/, void* /*data*/) {
    return 0;
}

}  // namespace

UsbBus::UsbBus() : context_(start_libusb(), libusb_exit) {
    tells_of_arrivals_ =
        context_ &&
        libusb_hotplug_register_callback(
            context_.get(), LIBUSB_HOTPLUG_EVENT_DEVICE_ARRIVED, LIBUSB_HOTPLUG_NO_FLAGS, vendor_id,
            product_id, LIBUSB_HOTPLUG_MATCH_ANY, on_arrival, nullptr, nullptr) == LIBUSB_SUCCESS;
}

Devices UsbBus::finches() {
    libusb_device** list = nullptr;
    const ssize_t count = context_ ? libusb_get_device_list(context_.get(), &list) : -1;
    if (count < 0) return {};
    auto before = std::exchange(known_, {});
    Devices found;
    for (libusb_device* device : std::span(list, count)) {
        libusb_device_descriptor about{};
        libusb_get_device_descriptor(device, &about);
        if (about.idVendor != vendor_id || about.idProduct != product_id) continue;
        known_[device] = before[device] ? before[device] : std::make_shared<UsbDevice>(device);
        found.push_back(known_[device]);
    }
    libusb_free_device_list(list, 1);
    return found;
}

bool UsbBus::wait_for_arrival() const {
    if (!tells_of_arrivals_) return false;
    // Plain libusb_handle_events would wake every minute.
    timeval day{.tv_sec = std::chrono::seconds(24h).count()};
    return libusb_handle_events_timeout(context_.get(), &day) == LIBUSB_SUCCESS;
}

void UsbBus::wake() const {
    if (context_) libusb_interrupt_event_handler(context_.get());
}

}  // namespace arcade::robot
