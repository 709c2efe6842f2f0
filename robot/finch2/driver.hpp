// Talks to one Finch 2.0: fits a show to a slow link, and follows the robot's stream of reports.
#pragma once

#include <memory>

#include "robot/finch2/protocol.hpp"

namespace arcade::robot::finch2 {

/// The way to a connected robot, which is disconnected when this is destroyed. Both calls throw
/// RobotError if it is lost.
class Channel {
public:
    virtual ~Channel() = default;
    /// Never waits. The robot acknowledges nothing.
    virtual void send(const Order& order) = 0;
    /// The oldest packet that is unread, or nothing if none came in time.
    virtual std::optional<Packet> receive(Duration timeout) = 0;
};

/// Orders must be spaced out, so each part of the robot has one place in a queue, where a newer
/// order replaces an older one. No backlog can build up.
class Finch2Driver final : public Driver {
public:
    Finch2Driver(std::unique_ptr<Channel> channel, Clock& clock, Listener listener = {});
    ~Finch2Driver() override { park(); }

    void greet() override;
    bool may_recover() const override { return false; }
    void park() noexcept override;

    void light(Colour colour, Icon icon) override;
    void sound(Buzz buzz) override;
    void turn(int speed, Duration length) override;
    Deadline next_send() const override;
    void send_next() override;

    void ping() override;
    bool is_level() override { return read_sensors().tilt.level(); }
    Readings read_sensors() override;
    std::optional<Odometer> odometer() override;
    bool are_wheels_stuck() const override { return is_stuck_; }

private:
    /// When each part's order may be sent, if one is waiting.
    struct Queue {
        Deadline lights;
        Deadline note;
        Deadline wheels;
        Deadline display;
        Deadline first() const { return earliest({lights, note, wheels, display}); }
    };

    /// A swing that the reports have not yet shown to be over.
    struct OpenSwing {
        int speed;
        Duration length;
        Duration from;  ///< The heading at its start.
        Time asked_at;
    };

    Microbit ask_version();
    void await_report();
    void follow_swing(const Odometer& reported);
    void send(const Order& order);
    void send_lights(Time now);
    std::optional<Packet> receive(Time limit);
    void catch_up();
    void take(const Packet& packet);

    std::unique_ptr<Channel> channel_;
    Microbit microbit_ = Microbit::v2;

    Queue queue_;
    Icon icon_;
    Buzz note_;
    std::optional<OpenSwing> swing_;
    bool is_stuck_ = false;

    // When the last of each was sent.
    Deadline sent_at_;
    Deadline note_sent_at_;

    std::optional<SensorReport> report_;  ///< The latest.
    Time reported_at_;
};

}  // namespace arcade::robot::finch2
