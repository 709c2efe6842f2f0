// The only file that sees sd-bus.
#include "robot/finch2/bluez.hpp"

#include <fcntl.h>
#include <systemd/sd-bus.h>

#include "robot/finch2/protocol.hpp"
#include "robot/problem.hpp"

namespace arcade::robot::finch2 {
namespace {

using Message = std::unique_ptr<sd_bus_message, decltype(&sd_bus_message_unref)>;

constexpr const char* adapter_interface = "org.bluez.Adapter1";
constexpr const char* device_interface = "org.bluez.Device1";
constexpr const char* characteristic_interface = "org.bluez.GattCharacteristic1";
constexpr const char* properties_interface = "org.freedesktop.DBus.Properties";

/// For a call that BlueZ answers by itself, with no word from the robot.
constexpr Duration daemon_limit = 3s;
/// For any other call. It leaves time to try again, perhaps through another adapter.
constexpr Duration robot_limit = 4s;

/// sd-bus fails only if the bus is missing or broken, or a reply is not what BlueZ would send.
int checked(int status) {
    if (status < 0) throw RobotError(Problem::no_daemon);
    return status;
}

Problem problem_for(std::string_view error) {
    const std::string_view kind = error.substr(error.rfind('.') + 1);
    if (kind == "ServiceUnknown" || kind == "NameHasNoOwner" || kind == "NoReply")
        return Problem::no_daemon;
    if (kind == "AccessDenied") return Problem::no_permission;
    if (kind == "NotPermitted") return Problem::busy;
    if (kind == "NotReady") return Problem::adapter_off;
    return Problem::not_answering;
}

/// Calls `read` with each key of a D-Bus dictionary. It must read or skip that key's value.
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

bool read_flag(sd_bus_message* message) {
    int flag = 0;
    checked(sd_bus_message_read(message, "v", "b", &flag));
    return flag != 0;
}

std::string read_text(sd_bus_message* message) {
    const char* text = "";
    checked(sd_bus_message_read(message, "v", "s", &text));
    return text;
}

bool lists_our_service(sd_bus_message* message) {
    bool found = false;
    checked(sd_bus_message_enter_container(message, 'v', "as"));
    checked(sd_bus_message_enter_container(message, 'a', "s"));
    for (const char* uuid = ""; checked(sd_bus_message_read(message, "s", &uuid)) > 0;)
        found = found || std::string_view(uuid) == service_uuid;
    checked(sd_bus_message_exit_container(message));
    checked(sd_bus_message_exit_container(message));
    return found;
}

void read_property(sd_bus_message* message, std::string_view interface, std::string_view key,
                   Object& object) {
    const bool is_device = interface == device_interface;
    if (interface == adapter_interface && key == "Powered") {
        object.is_adapter = true;
        object.is_powered = read_flag(message);
    } else if (interface == characteristic_interface && key == "UUID") {
        object.uuid = read_text(message);
    } else if (key == "Notifying" || key == "NotifyAcquired") {
        if (read_flag(message)) object.has_subscriber = true;
    } else if (is_device && key == "Name") {
        object.name = read_text(message);
    } else if (is_device && key == "Connected") {
        object.is_connected = read_flag(message);
    } else if (is_device && key == "ServicesResolved") {
        object.is_resolved = read_flag(message);
    } else if (is_device && key == "UUIDs") {
        object.has_service = lists_our_service(message);
    } else if (is_device && key == "RSSI") {
        checked(sd_bus_message_read(message, "v", "n", &object.signal.emplace()));
    } else {
        checked(sd_bus_message_skip(message, "v"));
    }
}

/// The characteristic's new value, if this is the signal that we subscribed to and it has one.
std::optional<Packet> notified_value(sd_bus_message* message) {
    // One that is addressed to us alone could come from any program.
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

int keep_reply(sd_bus_message* reply, void* place, sd_bus_error* /*error*/) {
    static_cast<Message*>(place)->reset(sd_bus_message_ref(reply));
    return 1;
}

}  // namespace

/// One method call. sd_bus_call() would be shorter, but nothing can interrupt it.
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

    sd_bus_message* request() const { return request_.get(); }

    /// For a call that waits on the robot.
    Message ask_robot() const {
        const Time limit = RealClock().now() + robot_limit;
        return exchange(std::min(limit, bluez_.limit_), Problem::not_answering);
    }

    Message ask_daemon() const {
        const Time limit = RealClock().now() + daemon_limit;
        return limit > bluez_.limit_ ? ask_robot() : exchange(limit, Problem::no_daemon);
    }

private:
    Message exchange(Time limit, Problem if_late) const {
        if (RealClock().now() >= limit) throw RobotError(if_late);
        Message reply(nullptr, sd_bus_message_unref);
        sd_bus_slot* slot = nullptr;
        checked(sd_bus_call_async(bus_, &slot, request(), keep_reply, &reply, 0));
        const std::shared_ptr<sd_bus_slot> forget_call(slot, sd_bus_slot_unref);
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

std::vector<Object> Bluez::objects() {
    const Message reply =
        Call(*this, "/", "org.freedesktop.DBus.ObjectManager", "GetManagedObjects").ask_daemon();
    sd_bus_message* message = reply.get();
    std::vector<Object> found;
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

void Bluez::let_go(const std::string& device) noexcept {
    constexpr std::uint64_t patience_us = 200'000;
    try {
        const Call disconnect(*this, device, device_interface, "Disconnect");
        sd_bus_send(bus_.get(), disconnect.request(), nullptr);
        // Once BlueZ answers this, it has dealt with all that we sent before, and we may exit.
        const Call ping(*this, "/", "org.freedesktop.DBus.Peer", "Ping");
        sd_bus_call(bus_.get(), ping.request(), patience_us, nullptr, nullptr);
    } catch (const RobotError&) {
        return;  // The bus has gone, so there is nobody to tell.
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

/// AcquireNotify would give a socket here too. But if that call is cut short, BlueZ 5.66 refuses
/// it for this robot from then on.
void Bluez::subscribe(const std::string& characteristic) {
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
        if (const auto value = message ? notified_value(received) : std::nullopt) return value;
        if (may_have_more) continue;
        if (RealClock().now() >= limit) return {};
        wait_for_bus(limit);
    }
}

void Bluez::wait_for_bus(Time limit) const {
    const auto events = static_cast<short>(checked(sd_bus_get_events(bus_.get())));
    wait_({sd_bus_get_fd(bus_.get()), events, 0}, limit);
}

}  // namespace arcade::robot::finch2
