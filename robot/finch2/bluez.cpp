// This is the only file that uses sd-bus, systemd's library for D-Bus.
//
// sd-bus describes each value by a string of type codes: b is a bool, s a string, o a path, n a
// 16-bit integer, y a byte, h a file descriptor, v a variant (a value of any type), a an array, and
// e or {...} a dictionary entry.
#include "robot/finch2/bluez.hpp"

#include <fcntl.h>
#include <systemd/sd-bus.h>

#include "robot/finch2/protocol.hpp"
#include "robot/problem.hpp"

namespace arcade::robot::finch2 {
namespace {

/// Owns a D-Bus message.
using Message = std::unique_ptr<sd_bus_message, decltype(&sd_bus_message_unref)>;

constexpr const char* adapter_interface = "org.bluez.Adapter1";
constexpr const char* device_interface = "org.bluez.Device1";
constexpr const char* characteristic_interface = "org.bluez.GattCharacteristic1";
constexpr const char* properties_interface = "org.freedesktop.DBus.Properties";

/// How long to wait for a call that BlueZ answers by itself, without contacting the robot.
constexpr Duration daemon_timeout = 3s;
/// How long to wait for a call that involves the robot. This is short enough to leave time for
/// another attempt, perhaps through another adapter.
constexpr Duration robot_timeout = 4s;

/// Returns `status`, or throws RobotError if it is an sd-bus error code. sd-bus fails only if the
/// bus is missing or broken, or a reply is not what BlueZ would send.
int checked(int status) {
    if (status < 0) throw RobotError(Problem::no_daemon);
    return status;
}

/// Returns the problem that a D-Bus error name means, such as "org.bluez.Error.NotReady".
Problem problem_for(std::string_view error) {
    const std::string_view kind = error.substr(error.rfind('.') + 1);
    if (kind == "ServiceUnknown" || kind == "NameHasNoOwner" || kind == "NoReply")
        return Problem::no_daemon;
    if (kind == "AccessDenied") return Problem::no_permission;
    if (kind == "NotPermitted") return Problem::busy;
    if (kind == "NotReady") return Problem::adapter_off;
    return Problem::not_answering;
}

/// Calls `read` with each key of a D-Bus dictionary. `read` must read or skip that key's value.
/// `entry_type` holds the type codes of the key and the value.
template <typename Reader>
void for_each_key(sd_bus_message* message, const char* entry_type, Reader read) {
    checked(sd_bus_message_enter_container(message, 'a', nullptr));
    while (checked(sd_bus_message_enter_container(message, 'e', entry_type)) > 0) {
        const char* key = "";
        checked(sd_bus_message_read_basic(message, entry_type[0], static_cast<void*>(&key)));
        read(std::string_view(key));
        checked(sd_bus_message_exit_container(message));
    }
    checked(sd_bus_message_exit_container(message));
}

/// Reads a variant that holds a bool.
bool read_bool(sd_bus_message* message) {
    int flag = 0;
    checked(sd_bus_message_read(message, "v", "b", &flag));
    return flag != 0;
}

/// Reads a variant that holds a string.
std::string read_string(sd_bus_message* message) {
    const char* text = "";
    checked(sd_bus_message_read(message, "v", "s", &text));
    return text;
}

/// Reads a device's list of services, and returns true if it includes the Finch's.
bool lists_finch_service(sd_bus_message* message) {
    bool found = false;
    checked(sd_bus_message_enter_container(message, 'v', "as"));
    checked(sd_bus_message_enter_container(message, 'a', "s"));
    for (const char* uuid = ""; checked(sd_bus_message_read(message, "s", &uuid)) > 0;)
        found = found || std::string_view(uuid) == service_uuid;
    checked(sd_bus_message_exit_container(message));
    checked(sd_bus_message_exit_container(message));
    return found;
}

/// Reads the value of the property called `key` into `object`, or skips it if we do not need it.
void read_property(sd_bus_message* message, std::string_view interface, std::string_view key,
                   BluezObject& object) {
    const bool is_device = interface == device_interface;
    if (interface == adapter_interface && key == "Powered") {
        object.is_adapter = true;
        object.is_powered = read_bool(message);
    } else if (interface == characteristic_interface && key == "UUID") {
        object.uuid = read_string(message);
    } else if (key == "Notifying" || key == "NotifyAcquired") {
        if (read_bool(message)) object.has_subscriber = true;
    } else if (is_device && key == "Name") {
        object.name = read_string(message);
    } else if (is_device && key == "Connected") {
        object.is_connected = read_bool(message);
    } else if (is_device && key == "ServicesResolved") {
        object.are_services_resolved = read_bool(message);
    } else if (is_device && key == "UUIDs") {
        object.has_finch_service = lists_finch_service(message);
    } else if (is_device && key == "RSSI") {
        checked(sd_bus_message_read(message, "v", "n", &object.signal_strength.emplace()));
    } else {
        checked(sd_bus_message_skip(message, "v"));
    }
}

/// Returns the new value of the subscribed characteristic, if `message` announces one. Returns
/// nullopt for any other message.
std::optional<Packet> notified_value(sd_bus_message* message) {
    // BlueZ broadcasts its signals. One that is addressed to us alone could come from any program.
    if (sd_bus_message_is_signal(message, properties_interface, "PropertiesChanged") <= 0 ||
        sd_bus_message_get_destination(message) != nullptr)
        return {};
    std::optional<Packet> value;
    checked(sd_bus_message_skip(message, "s"));
    for_each_key(message, "sv", [&](std::string_view key) {
        if (key != "Value") {
            checked(sd_bus_message_skip(message, "v"));
            return;
        }
        const void* bytes = nullptr;
        std::size_t size = 0;
        checked(sd_bus_message_enter_container(message, 'v', "ay"));
        checked(sd_bus_message_read_array(message, 'y', &bytes, &size));
        checked(sd_bus_message_exit_container(message));
        value = Packet::of({static_cast<const std::uint8_t*>(bytes), size});
    });
    return value;
}

/// The callback for a method's reply. It stores the reply in the Message at `destination`.
int keep_reply(sd_bus_message* reply, void* destination, sd_bus_error* /*error*/) {
    static_cast<Message*>(destination)->reset(sd_bus_message_ref(reply));
    return 1;
}

}  // namespace

/// One D-Bus method call to BlueZ. Using sd_bus_call() would be shorter, but its wait for the reply
/// cannot be cancelled.
class Bluez::Call {
public:
    Call(const Bluez& bluez, const std::string& path, const char* interface, const char* method)
        : bluez_(bluez), bus_(bluez.bus_.get()) {
        sd_bus_message* request = nullptr;
        checked(sd_bus_message_new_method_call(bus_, &request, "org.bluez", path.c_str(), interface,
                                               method));
        request_.reset(request);
        // Otherwise, on a computer with no adapter, D-Bus spends 25 s on trying to start BlueZ.
        checked(sd_bus_message_set_auto_start(request, 0));
    }

    /// Returns the message to be sent, so that the caller can append arguments.
    sd_bus_message* request() const { return request_.get(); }

    /// Makes a call that involves the robot, and returns the reply. A timeout is blamed on the
    /// robot.
    Message ask_robot() const {
        const Time limit = RealClock().now() + robot_timeout;
        return exchange(std::min(limit, bluez_.limit_), Problem::not_answering);
    }

    /// Makes a call that BlueZ answers by itself, and returns the reply. A timeout is blamed on
    /// BlueZ, unless the overall time limit cut the wait short.
    Message ask_daemon() const {
        const Time limit = RealClock().now() + daemon_timeout;
        return limit > bluez_.limit_ ? ask_robot() : exchange(limit, Problem::no_daemon);
    }

private:
    /// Sends the request and returns the reply. Throws RobotError if the reply is an error, or with
    /// `if_late` as the problem if no reply comes by `limit`.
    Message exchange(Time limit, Problem if_late) const {
        if (RealClock().now() >= limit) throw RobotError(if_late);
        Message reply(nullptr, sd_bus_message_unref);
        sd_bus_slot* slot = nullptr;
        checked(sd_bus_call_async(bus_, &slot, request(), keep_reply, &reply, 0));
        // Releasing the slot cancels the callback, which must not run after `reply` is destroyed.
        const std::shared_ptr<sd_bus_slot> slot_owner(slot, sd_bus_slot_unref);
        while (!reply) {
            if (checked(sd_bus_process(bus_, nullptr)) > 0) continue;
            if (RealClock().now() >= limit) throw RobotError(if_late);
            bluez_.wait_for_bus(limit);
        }
        const sd_bus_error* error = sd_bus_message_get_error(reply.get());
        if (error != nullptr) throw RobotError(problem_for(error->name));
        return reply;
    }

    const Bluez& bluez_;
    sd_bus* bus_;
    Message request_{nullptr, sd_bus_message_unref};
};

Bluez::Bluez(Wait wait, Time limit) : wait_(std::move(wait)), limit_(limit) {
    sd_bus* bus = nullptr;
    checked(sd_bus_open_system(&bus));
    bus_.reset(bus, sd_bus_close_unref);
}

std::vector<BluezObject> Bluez::objects() {
    const Message reply =
        Call(*this, "/", "org.freedesktop.DBus.ObjectManager", "GetManagedObjects").ask_daemon();
    sd_bus_message* message = reply.get();
    std::vector<BluezObject> found;
    for_each_key(message, "oa{sa{sv}}", [&](std::string_view path) {
        found.push_back({.path = std::string(path)});
        for_each_key(message, "sa{sv}", [&](std::string_view interface) {
            for_each_key(message, "sv", [&](std::string_view key) {
                read_property(message, interface, key, found.back());
            });
        });
    });
    return found;
}

void Bluez::start_scan(const std::string& adapter) {
    const Call filter(*this, adapter, adapter_interface, "SetDiscoveryFilter");
    // A filter by service as well would crash BlueZ 5.87.
    checked(sd_bus_message_append(filter.request(), "a{sv}", 1, "Transport", "s", "le"));
    filter.ask_daemon();
    Call(*this, adapter, adapter_interface, "StartDiscovery").ask_daemon();
}

void Bluez::stop_scan(const std::string& adapter) {
    Call(*this, adapter, adapter_interface, "StopDiscovery").ask_daemon();
}

void Bluez::connect(const std::string& device) {
    Call(*this, device, device_interface, "Connect").ask_robot();
}

void Bluez::disconnect(const std::string& device) {
    Call(*this, device, device_interface, "Disconnect").ask_robot();
}

void Bluez::disconnect_quickly(const std::string& device) noexcept {
    constexpr std::uint64_t ping_timeout_us = 200'000;
    try {
        const Call disconnect(*this, device, device_interface, "Disconnect");
        sd_bus_send(bus_.get(), disconnect.request(), nullptr);
        // Once BlueZ answers this, it has dealt with all that we sent before, and we may exit.
        const Call ping(*this, "/", "org.freedesktop.DBus.Peer", "Ping");
        sd_bus_call(bus_.get(), ping.request(), ping_timeout_us, nullptr, nullptr);
    } catch (const RobotError&) {
        return;  // The bus has gone, so BlueZ cannot be asked.
    }
}

int Bluez::acquire_write(const std::string& characteristic) {
    const Call acquire(*this, characteristic, characteristic_interface, "AcquireWrite");
    checked(sd_bus_message_append(acquire.request(), "a{sv}", 0));
    const Message reply = acquire.ask_daemon();
    int socket = -1;
    checked(sd_bus_message_read(reply.get(), "h", &socket));
    return checked(fcntl(socket, F_DUPFD_CLOEXEC, 0));  // The reply closes its own copy.
}

void Bluez::subscribe(const std::string& characteristic) {
    // AcquireNotify would give us a socket for reports, like the one for commands. But if that call
    // is cut short, BlueZ 5.66 refuses it for this robot from then on.
    checked(sd_bus_match_signal_async(bus_.get(), nullptr, "org.bluez", characteristic.c_str(),
                                      properties_interface, "PropertiesChanged", nullptr, nullptr,
                                      nullptr));
    Call(*this, characteristic, characteristic_interface, "StartNotify").ask_robot();
}

std::optional<Packet> Bluez::next_notification(Time limit) {
    for (;;) {
        sd_bus_message* received = nullptr;
        const bool may_have_more = checked(sd_bus_process(bus_.get(), &received)) > 0;
        const Message message(received, sd_bus_message_unref);
        if (message) {
            if (const auto value = notified_value(received)) return value;
        }
        if (may_have_more) continue;
        if (RealClock().now() >= limit) return {};
        wait_for_bus(limit);
    }
}

void Bluez::wait_for_bus(Time limit) const {
    const auto events = static_cast<short>(checked(sd_bus_get_events(bus_.get())));
    wait_({.fd = sd_bus_get_fd(bus_.get()), .events = events}, limit);
}

}  // namespace arcade::robot::finch2
