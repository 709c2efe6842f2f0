// The driver for the original Finch, which is connected by USB. The simulated Finch uses it too.
#pragma once

#include <memory>

#include "robot/driver.hpp"
#include "robot/original/protocol.hpp"

namespace arcade::robot {

/// Carries 8-byte commands to an original Finch, and 8-byte replies back.
class Transport {
public:
    virtual ~Transport() = default;
    /// Sends one command to the robot. Throws RobotError if the robot is lost.
    virtual void send(const Report& report) = 0;
    /// Returns the next reply, which may belong to an earlier command. Returns nullopt if none
    /// arrives within `timeout`. Throws RobotError if the robot is lost.
    virtual std::optional<Report> receive(Duration timeout) = 0;
    /// Returns how long the robot's body takes to come to rest after its wheels stop. The driver
    /// ignores the tilt sensor during this time. The robot cannot report this time itself.
    virtual Duration settling_time() const { return 150ms; }
};

/// Controls an original Finch. It gives each command a new tag, a number that the robot copies into
/// its reply. Before sending the next command it waits for that reply, or pauses briefly if this
/// robot replies only to sensor reads.
class OriginalDriver final : public Driver {
public:
    /// Makes a driver that talks to the robot through `transport`, and calls `listener`, if given,
    /// with each message to or from the robot. `clock` must outlive the driver. Call greet() next.
    OriginalDriver(std::unique_ptr<Transport> transport, Clock& clock, Listener listener = {});
    /// Stops the robot's wheels and buzzer, and closes the connection to it.
    ~OriginalDriver() override { park(); }

    /// Checks that the robot answers and stops it. Also finds out whether the robot replies to
    /// every command or only to sensor reads. Throws RobotError if it does not answer.
    void greet() override;
    /// Returns true, because an original Finch that stops answering does not need a new connection.
    /// The caller can keep this driver and try greet() again.
    bool may_recover() const override { return true; }
    /// Stops the wheels and the buzzer, and leaves the beak cycling through its idle colours.
    void park() noexcept override;

    /// Lights the beak in `colour`. The icon is ignored, because this robot has no display.
    void light(Colour colour, Icon /*icon*/) override { execute(Beak{colour}); }
    /// Plays a note on the buzzer, replacing any note that is sounding.
    void sound(Buzz buzz) override { execute(buzz); }
    /// Starts the robot spinning on the spot, or stops it if `speed` is 0. `speed` runs from -255
    /// to 255, and positive is clockwise. `length` is ignored, because the wheels run until the
    /// next call. Sends nothing if the speed is unchanged. Throws RobotError if the robot does not
    /// answer.
    void turn(int speed, Duration length) override;
    /// Returns a new Motion, which spins the robot left and right when it dances. The Motion
    /// estimates which way the robot faces from the wheels' speeds and running times.
    std::unique_ptr<Motion> make_motion() const override;

    /// Reads a sensor to prove that the robot is there. Throws RobotError if it does not reply.
    void ping() override { read(Sensor::temperature); }
    /// Reads the accelerometer, and returns whether the robot is upright or tilted. Returns
    /// `moving` while the robot is rotating on its wheels, and for a short time afterwards. Throws
    /// RobotError if the robot does not answer.
    Posture read_posture() override;
    /// Reads the temperature, light and obstacle sensors and the accelerometer, one after another.
    /// Throws RobotError if the robot does not answer.
    Readings read_sensors() override;

    /// Sends `command`, and waits until the robot is ready for another. A missing reply is not an
    /// error, because some robots may reply only to sensor reads.
    void execute(const Command& command);
    /// Asks for a reading from `sensor`, and returns the robot's reply. Throws RobotError if no
    /// reply comes within 250 ms.
    Report read(Sensor sensor);

private:
    /// Sends `command`, and waits up to `timeout` for the robot to be ready for another. Returns
    /// true if the robot replied to the command. False need not mean failure, because some robots
    /// reply only to sensor reads.
    bool send_and_wait(const Command& command, Duration timeout);
    /// Sends `command` and returns without waiting. Each command is given a new number, so that
    /// await_reply() can recognise the robot's reply to that command.
    void send(const Command& command);
    /// Returns the reply to the last command sent, skipping replies to earlier commands. Returns
    /// nullopt if the reply does not arrive within `timeout`.
    std::optional<Report> await_reply(Duration timeout);

    std::unique_ptr<Transport> transport_;  ///< The connection to the robot.
    /// The number that was put in the last command sent. The robot copies it into its reply.
    Tag last_tag_ = 0;
    /// True if the robot replies to every command, and false if it replies only to sensor reads.
    bool replies_to_all_commands_ = false;
    /// True once the robot has replied to a wheel command. From then on, a wheel command with no
    /// reply means that the robot has hung.
    bool has_replied_to_wheels_ = false;
};

}  // namespace arcade::robot
