// The interface through which the program controls one connected robot. There are two drivers: one
// for the original Finch, in original/, and one for the Finch 2.0, in finch2/.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "robot/commands.hpp"
#include "robot/readings.hpp"
#include "robot/routines/routines.hpp"

namespace arcade::robot {

class Motion;

/// What the robot's beak, wheels and buzzer are doing, worked out from the commands that it has
/// been given. The Finch on screen is drawn from this.
struct Pose {
    /// The colour of the beak.
    Colour beak;
    /// How fast the robot is spinning on the spot, as a wheel speed from -255 to 255. Positive is
    /// clockwise, negative is anticlockwise, and 0 is at rest.
    int turn_speed = 0;
    /// The pitch in hertz of the last note that was played, even if that note has ended. It is 0
    /// before the first note, and after a command silences the buzzer.
    int last_note_hz = 0;
    /// The time at which the last note ends, or ended.
    Time last_note_ends_at;
    bool operator==(const Pose&) const = default;
};

/// Whether the robot is upright, tilted, or moving too much for its accelerometer to tell.
enum class Posture {
    upright,
    tilted,
    /// The robot is turning, or has only just stopped. Turning throws the accelerometer sideways,
    /// so its reading says nothing about the tilt.
    moving
};

/// The bytes of one message to or from a robot.
struct Packet {
    /// The length in bytes of the longest message that either kind of Finch uses.
    static constexpr std::size_t max_size = 20;

    std::array<std::uint8_t, max_size> data{};  ///< The message, followed by unused bytes.
    std::size_t size = 0;                       ///< How many bytes of `data` are in use.

    /// Returns a packet that holds a copy of `bytes`. Any bytes after the first 20 are left out.
    static Packet of(std::span<const std::uint8_t> bytes);
    /// Returns the bytes that are in use.
    std::span<const std::uint8_t> bytes() const { return {data.data(), size}; }
};

/// One message between the program and a robot. These are written to the logs, and are also used to
/// play the robot's notes on the computer's speakers.
///
/// A Traffic has a command, the bytes on the wire, or both. For example, the Finch 2.0's driver
/// reports a command when it is queued, and reports the bytes later, when they are sent.
struct Traffic {
    /// The time at which the message was sent or received. For a command that was queued, this is
    /// the time at which it was queued.
    Time when;
    Packet packet;  ///< The bytes on the wire. Empty if only a command is recorded.
    /// True for a message to the robot, and false for a message from it.
    bool is_to_robot;
    /// What the robot was told to do, such as to light its beak. It is nullopt for a message from
    /// the robot, and for an outgoing message that is recorded only as bytes.
    std::optional<Command> command;
};

/// A function that is called with each message to or from a robot. It must neither throw nor block,
/// because the wheels may be turning while it runs.
using Listener = std::function<void(const Traffic&)>;

/// Controls one connected robot. Destroying a driver parks its robot, which means stopping the
/// wheels and the buzzer. Every function that talks to the robot throws RobotError if the robot is
/// lost, except park().
class Driver {
public:
    /// Makes a driver that calls `listener` with each message sent to or received from the robot.
    /// `listener` may be empty. The clock must outlive the driver.
    Driver(Clock& clock, Listener listener) : clock_(clock), listener_(std::move(listener)) {}
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    virtual ~Driver() = default;

    /// Checks that the robot answers, then stops its wheels and turns its beak off. Call this
    /// before sending anything else. Throws RobotError if the robot does not answer.
    virtual void greet() = 0;
    /// Returns true if this driver can still be used after the robot stops answering. The caller
    /// can then retry by calling greet(). Returns false if the caller must reconnect with a new
    /// driver.
    virtual bool may_recover() const = 0;
    /// Leaves the robot safe, by stopping its wheels and its buzzer. Returns quickly and ignores
    /// errors, whatever state the robot is in.
    virtual void park() noexcept = 0;

    /// Lights the beak in `colour` and shows `icon` on the display, if the robot has one.
    virtual void light(Colour colour, Icon icon) = 0;
    /// Plays a note on the buzzer, replacing any note that is sounding. `Buzz{}` silences it.
    virtual void sound(Buzz buzz) = 0;
    /// Starts rotating the robot on the spot, and returns without waiting for the rotation to end.
    /// `speed` is the wheel speed, from -255 to 255, and positive is clockwise. The wheels may not
    /// stop by themselves, so call this again after `length`, with the next speed or with 0. Throws
    /// RobotError if the robot is found not to be answering.
    virtual void turn(int speed, Duration length) = 0;
    /// Creates the Motion for this kind of robot. A Motion rotates the robot left and right on the
    /// spot, and leaves it facing the way it started.
    virtual std::unique_ptr<Motion> make_motion() const = 0;

    /// Returns when to call send_next(), or nullopt if no command is waiting to be sent. Only a
    /// driver with a slow connection makes commands wait in a queue.
    virtual Deadline next_send() const { return {}; }
    /// Sends the next queued command to the robot, if one is due.
    virtual void send_next() {}

    /// Checks that the robot is still there, by waiting for a sensor reading from it. The driver
    /// asks for the reading if the robot does not send readings by itself. Throws RobotError if
    /// none comes.
    virtual void ping() = 0;
    /// Reads the accelerometer, and returns whether the robot is upright or tilted. Returns
    /// Posture::moving instead if the wheels are turning or have only just stopped, because the
    /// tilt cannot be measured then.
    virtual Posture read_posture() = 0;
    /// Returns a reading from each sensor that the robot has. Throws RobotError if the robot has
    /// stopped answering.
    virtual Readings read_sensors() = 0;
    /// Returns the direction that the robot faces and whether it is still turning, as measured by
    /// its wheels. Returns nullopt if this kind of robot cannot measure that.
    virtual std::optional<Odometer> odometer() { return {}; }
    /// Returns true if the robot's latest rotation was abandoned because the wheels hardly moved.
    /// Always returns false for a robot that cannot measure how far its wheels have moved.
    virtual bool are_wheels_stuck() const { return false; }

    /// Returns what the beak, wheels and buzzer were last told to do.
    const Pose& pose() const { return pose_; }
    /// Returns how long the robot took to answer the last request that was timed. The original
    /// Finch's sensor reads are timed, and so is the request for a Finch 2.0's version.
    Duration reply_time() const { return reply_time_; }
    /// Returns the time at which the robot was last sent a Stop command, which stops its wheels.
    /// Returns a time of zero if no Stop has been sent yet.
    Time stopped_at() const { return stopped_at_; }

protected:
    /// Passes a message that was sent to the robot on to the listener. The message may be given as
    /// a `command`, as the bytes in `packet`, or as both. A command also updates pose().
    void record_sent(const std::optional<Command>& command, const Packet& packet = {});
    /// Passes a packet that came from the robot to the listener.
    void record_received(const Packet& packet) const;
    /// Returns the time at which the robot was last told to stop turning. Stop commands sent while
    /// the wheels were already still do not count. Returns nullopt if the robot has never been told
    /// to stop turning.
    Deadline turn_ended_at() const { return turn_ended_at_; }

    /// The clock that the driver uses to wait, and to record the time of each message.
    Clock& clock_;
    /// How long the robot took to answer the last sensor read (on the original Finch), or the
    /// request for its version (on a Finch 2.0).
    Duration reply_time_{};

private:
    /// Updates the record of what the beak, wheels and buzzer are doing, as it will be once the
    /// robot has obeyed `command`.
    void update_pose(const Command& command);

    Listener listener_;       ///< Called with each message to or from the robot. May be empty.
    Pose pose_;               ///< What the beak, wheels and buzzer were last told to do.
    Deadline turn_ended_at_;  ///< When the wheels last went from turning to stopped.
    Time stopped_at_;         ///< The time of the last Stop command.
};

}  // namespace arcade::robot
