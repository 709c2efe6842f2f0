// The calls that we make to BlueZ, Linux's Bluetooth service, over the system's D-Bus.
#pragma once

#include "robot/link/devices.hpp"

struct sd_bus;

namespace arcade::robot::finch2 {

/// What BlueZ says of an adapter, a device or one of a device's characteristics. A device's path
/// starts with its adapter's, and a characteristic's with its device's.
struct Object {
    std::string path;
    bool is_adapter = false;
    bool is_powered = false;

    std::string name;  ///< As advertised, so it could be any text.
    /// Its strength, if it was heard since the scan began. BlueZ also lists devices long gone.
    std::optional<std::int16_t> signal;
    bool is_connected = false;
    bool has_service = false;  ///< The Finch's.
    bool is_resolved = false;  ///< Its characteristics are listed.

    std::string uuid;
    bool has_subscriber = false;
};

/// All but let_go() spend their time in `wait`, and throw RobotError.
/// Destroying this ends its scan.
class Bluez {
public:
    /// No call goes on after `limit`.
    Bluez(Wait wait, Time limit);

    std::vector<Object> objects();
    void start_scan(const std::string& adapter);
    void stop_scan(const std::string& adapter);
    void connect(const std::string& device);
    /// Returns when the link is down, which BlueZ puts off for 2 s.
    void disconnect(const std::string& device);
    /// Disconnects, or cancels a connect(), and does not wait for the link to go down.
    void let_go(const std::string& device) noexcept;

    /// Returns a socket, which the caller must close. Only one program can have it at a time.
    int acquire_write(const std::string& characteristic);
    void subscribe(const std::string& characteristic);
    /// The oldest value that is unread. The constructor's limit does not apply.
    std::optional<Packet> next_notification(Time limit);

private:
    class Call;

    void wait_for_bus(Time limit) const;

    std::shared_ptr<sd_bus> bus_;
    Wait wait_;
    Time limit_;
};

}  // namespace arcade::robot::finch2
