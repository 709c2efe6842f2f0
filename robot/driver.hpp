// What a show can ask of a robot. There are two drivers: the original Finch's, and the Finch 2.0's.
#pragma once

#include <functional>
#include <span>

#include "robot/original/protocol.hpp"
#include "robot/routines/routines.hpp"

namespace arcade::robot {

/// What the robot is doing, going by what it has been told.
struct Pose {
    Colour beak;
    int turn = 0;  ///< The left wheel's speed: above 0 is clockwise.
    int hz = 0;    ///< Of the last note.
    Time silent_at;
    bool operator==(const Pose&) const = default;
};

/// The bytes of one message. Neither robot has a longer one.
struct Packet {
    std::array<std::uint8_t, 20> data{};
    std::size_t size = 0;

    /// Any bytes that do not fit are left out.
    static Packet of(std::span<const std::uint8_t> bytes);
    std::span<const std::uint8_t> bytes() const { return {data.data(), size}; }
};

/// For the logs: a packet to the robot or from it, or a command that the driver took, or both.
struct Traffic {
    Time when;
    Packet packet;
    bool sent;
    std::optional<Command> command;
};
/// It must neither throw nor wait: the wheels may be turning.
using Listener = std::function<void(const Traffic&)>;

/// Each robot has only some of these sensors.
struct Readings {
    std::optional<double> celsius;
    LeftRight<int> light{};  ///< From 0 (dark) to 255.
    std::optional<LeftRight<bool>> obstacles;
    std::optional<int> distance_cm;
    Acceleration tilt;
    std::optional<int> battery_level;  ///< From 0 (flat) to 3 (full).
    std::optional<double> battery_volts;
    bool is_battery_flat = false;
};

/// How far the wheels have really turned the robot.
struct Odometer {
    Duration heading;  ///< As a swing's speed times its length. Only differences mean anything.
    bool is_turning;
};

/// All but park() throw RobotError when the robot is lost. Destroying a driver parks its robot.
class Driver {
public:
    Driver(Clock& clock, Listener listener) : clock_(clock), listener_(std::move(listener)) {}
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    virtual ~Driver() = default;

    /// Checks that the robot answers, and stops it.
    virtual void greet() = 0;
    /// Whether a robot that has stopped answering may be greeted again, without opening it again.
    virtual bool may_recover() const = 0;
    /// Stops the wheels and the buzzer. Never waits long, whatever state the robot is in.
    virtual void park() noexcept = 0;

    /// A robot with no display leaves out the icon.
    virtual void light(Colour colour, Icon icon) = 0;
    virtual void sound(Buzz buzz) = 0;
    /// Starts a swing. When it is over, the caller must start another, or one of speed 0.
    virtual void turn(int speed, Duration length) = 0;

    /// A driver may hold those three back for a slow link. This is when to call send_next().
    virtual Deadline next_send() const { return {}; }
    virtual void send_next() {}

    /// Waits for an answer, to prove that the robot is still there.
    virtual void ping() = 0;
    virtual bool is_level() = 0;
    virtual Readings read_sensors() = 0;
    /// Nothing, if the robot cannot measure its turns.
    virtual std::optional<Odometer> odometer() { return {}; }
    /// Whether the odometer showed that the last swing got nowhere, so that it was given up.
    virtual bool are_wheels_stuck() const { return false; }

    const Pose& pose() const { return pose_; }
    /// Of the last question that the robot answered.
    Duration reply_time() const { return reply_time_; }
    /// When it was last told to stop everything, as a greeting does.
    Time stopped_at() const { return stopped_at_; }

protected:
    /// Brings the pose up to date, and tells the listener.
    void note_sent(const std::optional<Command>& command, const Packet& packet = {});
    void note_received(const Packet& packet) const;

    Clock& clock_;
    Duration reply_time_{};

private:
    Listener listener_;
    Pose pose_;
    Time stopped_at_;
};

}  // namespace arcade::robot
