// The calls that the program makes to BlueZ, Linux's Bluetooth service. They travel over D-Bus, the
// system's way for programs to call each other.
//
// An "adapter" is the computer's Bluetooth radio, and a "device" is something that it can connect
// to. A "characteristic" is one data channel of a device. BlueZ identifies each by a D-Bus path.
#pragma once

#include "robot/link/devices.hpp"

struct sd_bus;

namespace arcade::robot::finch2 {

/// The properties that BlueZ, Linux's Bluetooth service, reports for one object. The object is an
/// adapter, a device, or a device's data channel, which is called a characteristic. Fields that do
/// not apply to it keep their default values.
struct BluezObject {
    /// The D-Bus path that identifies the object. A device's path starts with its adapter's path,
    /// and a characteristic's path starts with its device's.
    std::string path;

    bool is_adapter = false;  ///< True if the object is one of the computer's Bluetooth adapters.
    bool is_powered = false;  ///< True if the object is an adapter that is switched on.

    /// The name that a device advertises. It could be any text, so check it before printing it.
    std::string name;
    /// The strength of a device's signal in dBm, or nullopt if it has not been heard since the scan
    /// began. BlueZ also lists devices that left long ago.
    std::optional<std::int16_t> signal_strength;
    bool is_connected = false;  ///< True if the device is connected to this computer.
    /// True if the device lists the Bluetooth service (a group of data channels) that a Finch 2.0
    /// uses.
    bool has_finch_service = false;
    /// True once BlueZ has listed the connected device's characteristics (its data channels).
    bool are_services_resolved = false;

    /// The ID of a characteristic (a device's data channel), which says what data it carries.
    std::string uuid;
    /// True if some program is already receiving values from this characteristic (data channel).
    bool has_subscriber = false;
};

/// A connection to BlueZ, Linux's Bluetooth service. Destroying it ends any scan that it started.
///
/// Every function except disconnect_quickly() throws RobotError on failure, and does its waiting
/// through the constructor's `wait` function, so that the caller can cancel it.
class Bluez {
public:
    /// Connects to the system's D-Bus, through which the program calls BlueZ, Linux's Bluetooth
    /// service. Calls `wait` whenever it has to wait for BlueZ, and any call to BlueZ that is
    /// unfinished at time `limit` fails. Throws RobotError if there is no D-Bus.
    Bluez(Wait wait, Time limit);

    /// Returns every Bluetooth adapter, device and characteristic (a device's data channel) that
    /// the system knows of. Throws RobotError if the system's Bluetooth service does not answer.
    std::vector<BluezObject> objects();
    /// Starts scanning for Bluetooth Low Energy devices. `adapter` is the D-Bus path of the
    /// Bluetooth adapter, such as "/org/bluez/hci0". Throws RobotError if the system's Bluetooth
    /// service refuses, or does not answer in time.
    void start_scan(const std::string& adapter);
    /// Stops scanning on the Bluetooth adapter whose D-Bus path is `adapter`. Throws RobotError if
    /// BlueZ reports an error or does not reply in time.
    void stop_scan(const std::string& adapter);
    /// Connects to the Bluetooth device whose D-Bus path is `device`, and returns once it is
    /// connected. Throws RobotError if connecting fails or takes too long.
    void connect(const std::string& device);
    /// Disconnects the device whose D-Bus path is `device`, and returns once the connection is
    /// down. That takes about 2 s, because the Bluetooth service delays it.
    void disconnect(const std::string& device);
    /// Asks BlueZ to disconnect the device whose D-Bus path is `device`, or to cancel a connect().
    /// Waits up to 200 ms for BlueZ to take the request, but not for the connection to go down.
    /// Ignores errors.
    void disconnect_quickly(const std::string& device) noexcept;

    /// Returns a socket for writing to one of a device's data channels. `characteristic` is the
    /// channel's D-Bus path. The caller must close the socket. Throws RobotError on failure, such
    /// as when another program is already using the channel.
    int acquire_write(const std::string& characteristic);
    /// Starts receiving values from a device's data channel, whose D-Bus path is `characteristic`.
    /// Read them with next_notification(). Throws RobotError if the request fails or times out.
    void subscribe(const std::string& characteristic);
    /// Returns the oldest unread value from the data channel given to subscribe(), or nullopt if
    /// none arrives by time `limit`. The time limit given to the constructor does not apply here.
    std::optional<Packet> next_notification(Time limit);

private:
    /// One D-Bus method call to BlueZ, with a wait for its reply that can be cancelled.
    class Call;

    /// Waits until the D-Bus connection has work to do, or `limit` is reached. May return earlier.
    void wait_for_bus(Time limit) const;

    std::shared_ptr<sd_bus> bus_;  ///< The connection to the system's D-Bus.
    /// The function that is called to wait for a reply from BlueZ. It can throw to cancel the wait.
    Wait wait_;
    Time limit_;  ///< The time at which any unfinished call to BlueZ fails.
};

}  // namespace arcade::robot::finch2
