// The driver for the Finch 2.0, which is connected by Bluetooth. It spaces out its commands to suit
// the slow connection, and takes sensor readings from the reports that the robot keeps sending.
#pragma once

#include <memory>

#include "robot/finch2/protocol.hpp"

namespace arcade::robot::finch2 {

/// Carries commands to a connected Finch 2.0, and packets back. Destroying it disconnects the
/// robot.
class Channel {
public:
    virtual ~Channel() = default;
    /// Sends a command without waiting, as the robot acknowledges nothing. Throws RobotError if the
    /// connection is lost.
    virtual void send(const EncodedCommand& command) = 0;
    /// Returns the oldest unread packet from the robot, or nullopt if none arrives within
    /// `timeout`. Throws RobotError if Bluetooth fails. A robot that has gone just sends nothing.
    virtual std::optional<Packet> receive(Duration timeout) = 0;
};

/// Controls a Finch 2.0. Commands must be sent at least 30 ms apart, so they wait in a queue. The
/// queue has one slot for each part of the robot, and a newer command replaces an older one in the
/// same slot, so no backlog can build up.
class Finch2Driver final : public Driver {
public:
    /// Makes a driver that talks to the robot through `channel`, and calls `listener`, if given,
    /// with each message to or from the robot. `clock` must outlive the driver. Call greet() next.
    Finch2Driver(std::unique_ptr<Channel> channel, Clock& clock, Listener listener = {});
    /// Turns off the robot's wheels, lights, display and buzzer, and disconnects from it.
    ~Finch2Driver() override { park(); }

    /// Asks for the robot's version, stops the robot, starts its sensor reports and waits for the
    /// first. Throws RobotError if the robot does not answer.
    void greet() override;
    /// Returns false, because a Finch 2.0 that has stopped answering needs a new connection.
    bool may_recover() const override { return false; }
    /// Discards the queued commands, and switches off the wheels, the lights, the display and the
    /// buzzer. Ignores errors.
    void park() noexcept override;

    /// Queues commands that light the beak and the tail in `colour`, and display `icon`.
    void light(Colour colour, Icon icon) override;
    /// Queues a note for the buzzer. `Buzz{}` cuts short the note that is sounding.
    void sound(Buzz buzz) override;
    /// Queues a command that rotates the robot on the spot for about `length`. `speed` is the wheel
    /// speed, from -255 (anticlockwise) to 255 (clockwise). The robot stops by itself afterwards,
    /// so a speed of 0 sends nothing.
    void turn(int speed, Duration length) override;
    /// Returns a new Motion, the object that spins the robot left and right when it dances. This
    /// Motion uses the Finch 2.0's wheel sensors to leave the robot facing the way it started.
    std::unique_ptr<Motion> make_motion() const override;
    /// Returns when the next queued command may be sent, or nullopt if the queue is empty.
    Deadline next_send() const override;
    /// Sends the queued command that is due first. Does nothing if no command is due yet, or if the
    /// previous command was sent less than 30 ms ago. A change of lights and a note go out together
    /// if both are due.
    void send_next() override;

    /// Waits for a new sensor report. Throws RobotError if none comes within a second.
    void ping() override;
    /// Returns what the latest sensor report says about which way up the robot is. Returns `moving`
    /// until the reports show that the wheels have come to rest.
    Posture read_posture() override;
    /// Returns the newest sensor readings that the robot has sent, without waiting for more. Throws
    /// RobotError if the robot has stopped sending them. After a minute with no commands, this also
    /// queues a lights command so that the robot does not switch itself off.
    Readings read_sensors() override;
    /// Reads the waiting sensor reports, and returns which way the robot faces and whether a wheel
    /// command is unfinished. If the wheels seem to be stuck, also queues a command to stop them.
    /// Never returns nullopt. Throws RobotError if the reports have stopped arriving.
    std::optional<Odometer> odometer() override;
    /// Returns true if the wheels hardly moved the last time that the robot tried to rotate. The
    /// driver stops the wheels when that happens.
    bool are_wheels_stuck() const override { return are_wheels_stuck_; }

private:
    /// The time at which to send the queued command for each part of the robot, such as the wheels.
    /// A part's time is nullopt if no command is queued for it.
    struct SendTimes {
        /// The time at which to send the queued colour for the beak and tail, or nullopt if none is
        /// queued.
        Deadline lights;
        /// The time at which to send the queued buzzer note, or nullopt if none is queued.
        Deadline note;
        /// The time at which to send the queued wheel command, or nullopt if none is queued.
        Deadline wheels;
        /// The time at which to send the queued icon, or nullopt if none is queued.
        Deadline display;
        /// Returns the earliest time at which a waiting command is due to be sent, or nullopt if no
        /// command is waiting.
        Deadline first() const { return earliest({lights, note, wheels, display}); }
    };

    /// A turn on the spot that has been requested, and that the robot has not yet reported as
    /// finished.
    struct ActiveSwing {
        /// The wheel speed, from -255 to 255. A positive speed spins the robot clockwise.
        int speed;
        Duration length;  ///< How long the turn should take.
        /// The direction that the robot faced when this turn on the spot was requested.
        Angle start_heading;
        /// The time at which the driver was asked to start this turn on the spot.
        Time requested_at;
    };

    /// Asks the robot which version of the micro:bit (its built-in computer) it has, and returns
    /// the answer. Tries up to four times, as a reply can be lost, and then throws RobotError.
    Microbit ask_version();
    /// Waits for the next sensor report. Throws RobotError if none comes within a second.
    void await_report();
    /// Checks the robot's current turn against `reported`, the latest measurement of its wheels.
    /// Marks the turn as over if it has finished and the wheels are at rest. If the wheels have
    /// hardly moved for too long, marks them as stuck and queues a command to stop them.
    void check_swing_progress(const Odometer& reported);
    /// Sends `command`, first sleeping if the previous command was sent less than 30 ms ago.
    void send(const EncodedCommand& command);
    /// Sends the robot one command that sets the colour of its beak and tail. The same command
    /// plays the queued note, if that note is due by `now`. A late note is shortened to end on
    /// time, but keeps at least half of its length.
    void send_lights_and_note(Time now);
    /// Waits for the next packet from the robot, passes it to handle_packet() and returns it.
    /// Returns nullopt once time `limit` has passed, even if more packets are waiting.
    std::optional<Packet> receive(Time limit);
    /// Reads the sensor reports that have arrived, without waiting. Throws RobotError if no report
    /// has come for a second. If the robot has had no command for a minute, queues a lights command
    /// to keep the robot awake.
    void read_waiting_reports();
    /// Passes `packet`, which came from the robot, to the listener. If the packet is a sensor
    /// report, stores it as the latest one and notes whether the wheels are at rest.
    void handle_packet(const Packet& packet);

    std::unique_ptr<Channel> channel_;  ///< The connection to the robot.
    /// The version of the robot's micro:bit computer, which decides how sensor reports are decoded.
    Microbit microbit_ = Microbit::v2;

    /// The time at which to send each queued command.
    SendTimes send_times_;
    Icon icon_;  ///< The picture that the display shows, or is queued to show.
    /// The next note to send to the robot's buzzer. It is used only while a note is queued, which
    /// `send_times_` records.
    Buzz queued_note_;
    /// The turn on the spot that is queued or under way, or nullopt if there is none.
    std::optional<ActiveSwing> active_swing_;
    /// True if the robot's last turn on the spot was given up because the wheels hardly moved.
    bool are_wheels_stuck_ = false;

    Deadline last_sent_at_;       ///< When the last command was sent, or nullopt before the first.
    Deadline last_note_sent_at_;  ///< When the last note was sent, or nullopt before the first.

    /// The most recent sensor report, or nullopt before the first has arrived.
    std::optional<SensorReport> latest_report_;
    /// True if the robot is standing still: its motors are off, and its heading barely changed
    /// between the last two sensor reports. The robot is assumed to be still until the first report
    /// arrives.
    bool is_at_rest_ = true;
    Time latest_report_at_;  ///< When the most recent sensor report was read.
};

}  // namespace arcade::robot::finch2
