#include "robot/original/usb_transport.hpp"

#include <span>
#include <vector>

#include <libusb.h>

#include "robot/problem.hpp"

namespace arcade::robot {
namespace {

/// The number of the robot's only USB interface.
constexpr int hid_interface = 0;
constexpr unsigned send_timeout_ms = 100;
/// How many times a command is tried, if the robot stalls (rejects) the transfer.
constexpr int send_attempts = 3;

/// Throws the matching RobotError if `status` is a libusb error code.
void check_usb(int status) {
    switch (status) {
        case LIBUSB_ERROR_ACCESS: throw RobotError(Problem::no_permission);
        case LIBUSB_ERROR_BUSY: throw RobotError(Problem::busy);
        case LIBUSB_ERROR_NO_DEVICE:
        case LIBUSB_ERROR_IO:  // An unplug can show as either.
            throw RobotError(Problem::none_found);
        default:
            if (status < 0) throw RobotError(Problem::not_answering);
    }
}

/// The robot's USB endpoints, which are the one-way channels that carry its data.
struct Endpoints {
    std::uint8_t in = 0;             ///< The address of the endpoint that replies come from.
    std::size_t in_packet_size = 0;  ///< The size of the largest reply that it can send.
    std::uint8_t out = 0;  ///< The address of the endpoint for commands, or 0 if there is none.
};

/// Finds the endpoints in the device's descriptors. Throws RobotError if none carries replies.
Endpoints read_endpoints(libusb_device* device) {
    libusb_config_descriptor* config = nullptr;
    check_usb(libusb_get_config_descriptor(device, 0, &config));
    const std::shared_ptr<libusb_config_descriptor> owner(config, libusb_free_config_descriptor);
    Endpoints found;
    if (config->bNumInterfaces > 0 && config->interface->num_altsetting > 0) {
        const libusb_interface_descriptor& hid = *config->interface->altsetting;
        for (const auto& endpoint : std::span(hid.endpoint, hid.bNumEndpoints)) {
            const std::uint8_t address = endpoint.bEndpointAddress;
            if (address & LIBUSB_ENDPOINT_IN) {
                found.in = address;
                found.in_packet_size = endpoint.wMaxPacketSize;
            } else {
                found.out = address;
            }
        }
    }
    if (found.in == 0) throw RobotError(Problem::not_answering);
    return found;
}

class UsbTransport : public Transport {
public:
    explicit UsbTransport(libusb_device* device) : endpoints_(read_endpoints(device)) {
        libusb_device_handle* handle = nullptr;
        check_usb(libusb_open(device, &handle));
        handle_.reset(handle);
        constexpr int enable = 1;
        libusb_set_auto_detach_kernel_driver(handle, enable);
        check_usb(libusb_claim_interface(handle, hid_interface));
    }

    /// Releases the interface, which gives the robot back to usbhid. Closing it alone would not.
    ~UsbTransport() override { libusb_release_interface(handle_.get(), hid_interface); }

    void send(const Report& report) override {
        int status = LIBUSB_ERROR_PIPE;
        for (int attempt = 0; attempt < send_attempts && status == LIBUSB_ERROR_PIPE; ++attempt) {
            status = write(report);
        }
        check_usb(status);
    }

    std::optional<Report> receive(Duration timeout) override {
        Report report{};
        // A packet that is bigger than its buffer is lost, and the robot may pad its replies.
        std::vector<std::uint8_t> packet(std::max(endpoints_.in_packet_size, report.size()));
        int length = 0;
        // Wait at least 1 ms, because to libusb a timeout of 0 means no timeout.
        const Milliseconds wait = std::max(std::chrono::ceil<Milliseconds>(timeout), 1ms);
        const int status = transfer(endpoints_.in, packet, length, wait.count());
        // A read that timed out may still hold a reply.
        if (length >= std::ssize(report)) {
            std::copy_n(packet.begin(), report.size(), report.begin());
            return report;
        }
        if (status != LIBUSB_ERROR_TIMEOUT && status != LIBUSB_ERROR_PIPE) check_usb(status);
        return {};
    }

private:
    /// Sends a command on the robot's OUT endpoint if it has one, and otherwise as a SET_REPORT
    /// request on the control endpoint. Returns a libusb status, which is negative on failure.
    int write(Report report) {
        int length = 0;
        if (endpoints_.out != 0) return transfer(endpoints_.out, report, length, send_timeout_ms);
        constexpr int to_class_interface = 0x21;
        constexpr int set_report = 9;
        constexpr int output_report = 0x0200;
        return libusb_control_transfer(handle_.get(), to_class_interface, set_report, output_report,
                                       hid_interface, report.data(), report.size(),
                                       send_timeout_ms);
    }

    /// Sends or receives `bytes` on an interrupt endpoint, and sets `length` to the number of bytes
    /// transferred. Returns a libusb status, which is negative on failure.
    int transfer(std::uint8_t endpoint, std::span<std::uint8_t> bytes, int& length,
                 unsigned timeout_ms) {
        const int status = libusb_interrupt_transfer(handle_.get(), endpoint, bytes.data(),
                                                     bytes.size(), &length, timeout_ms);
        // Unlike the control endpoint, an interrupt one stays halted after a stall.
        if (status == LIBUSB_ERROR_PIPE) libusb_clear_halt(handle_.get(), endpoint);
        return status;
    }

    Endpoints endpoints_;
    std::unique_ptr<libusb_device_handle, decltype(&libusb_close)> handle_{nullptr, libusb_close};
};

}  // namespace

std::unique_ptr<Transport> open_usb(libusb_device* device) {
    return std::make_unique<UsbTransport>(device);
}

}  // namespace arcade::robot
