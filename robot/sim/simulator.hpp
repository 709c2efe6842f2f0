// An original Finch in software, which stands in when no real robot is connected. It takes the same
// bytes as a real robot, so the same driver and link are used for both.
#pragma once

#include "robot/link/devices.hpp"
#include "robot/original/driver.hpp"
#include "robot/problem.hpp"

namespace arcade::robot {

/// Something that the user can do to the simulated Finch, to see how the program copes.
enum class SimulatorEvent {
    tilt,         ///< Lays the robot on its left wing.
    set_upright,  ///< Stands the robot on its wheels again.
    unplug,       ///< Pulls out the USB cable. The loss of power also ends a hang.
    plug,         ///< Plugs the USB cable back in.
    hang,         ///< Makes the robot stop obeying and replying.
    recover       ///< Ends a hang.
};

/// A simulated original Finch. It also stands in for the USB bus: when asked which robots are
/// connected, it lists itself, unless it has been unplugged.
class Simulator : public DeviceSource {
public:
    /// The faults that the simulated robot has at the moment. By default it has none.
    struct Faults {
        bool is_tilted = false;     ///< True if the robot is lying on its left wing.
        bool is_hung = false;       ///< True if the robot accepts commands but ignores them.
        bool is_unplugged = false;  ///< True if the robot's USB cable is out.
    };

    /// The text that identifies the simulated robot to the user, which its Device::label() returns.
    static constexpr const char* device_label = "simulated";

    /// Makes a robot that is plugged in and upright. The clock must outlive it.
    explicit Simulator(Clock& clock) : clock_(clock) {}

    /// Returns a list with only the simulated robot, or an empty list while it is unplugged.
    Devices finches() override;
    /// Tilts, unplugs or hangs the simulated robot, or undoes one of those, as `event` says. A hung
    /// robot stops answering. Unplugging also ends a hang, because the robot restarts.
    void apply(SimulatorEvent event);

    /// Returns a connection for a driver to use, which calls this object's send() and receive().
    /// The simulator must outlive the connection.
    virtual std::unique_ptr<Transport> open_transport();
    /// Returns how long the robot takes to come to rest after its wheels stop, which is zero for a
    /// simulated one.
    virtual Duration settling_time() const { return {}; }
    /// Gives the robot a command, and prepares its reply. The command is ignored if it is unknown
    /// or the robot is hung. Throws RobotError if the robot is unplugged.
    virtual void send(const Report& report);
    /// Returns the unread reply. If there is none, sleeps for `timeout` and returns nullopt. Throws
    /// RobotError if the robot is unplugged.
    virtual std::optional<Report> receive(Duration timeout);

protected:
    /// The clock on which receive() sleeps when there is no reply to read.
    Clock& clock_;
    Faults faults_;  ///< Whether the robot is tilted, hung or unplugged.

private:
    /// Returns the simulated reply to a request for the value of `sensor`. The caller fills in the
    /// tag, which is the byte that matches a reply to its command.
    Report sensor_reply(Sensor sensor) const;

    /// The Device that finches() returns for this robot. Null before the first call of finches(),
    /// and after a call that found the robot unplugged.
    std::shared_ptr<Device> device_;
    /// The reply that has not been read yet, if any. The next command overwrites it.
    std::optional<Report> unread_reply_;
};

}  // namespace arcade::robot
