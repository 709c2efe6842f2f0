// Talks to one Finch: tags each command, waits for its reply, and leaves the robot safe.
#pragma once

#include <functional>
#include <memory>

#include "robot/devices.hpp"

namespace arcade::robot {

/// What the robot is doing, going by what it has been told.
struct Pose {
    Colour beak;
    int turn = 0;  ///< The left wheel's speed: above 0 is clockwise.
    int hz = 0;    ///< Of the last note.
    Time silent_at;
    bool operator==(const Pose&) const = default;
};

/// One report, to the robot or from it.
struct Traffic {
    Time when;
    Report report;
    bool sent;
};
/// It must neither throw nor wait: the wheels may be turning.
using Listener = std::function<void(const Traffic&)>;

/// All but park() throw RobotError when the robot is lost.
class Driver {
public:
    Driver(std::unique_ptr<Transport> transport, Clock& clock, Listener listener = {});
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver() { park(); }

    /// Checks that the robot answers, finds out whether it replies to every command, and stops it.
    void greet();
    void tell(const Command& command);
    Report read(Sensor sensor);
    /// Wheels stopped, buzzer silent, beak idle. Never waits long, whatever state the robot is in.
    void park() noexcept;

    const Pose& pose() const { return pose_; }
    /// Of the last sensor read.
    Duration reply_time() const { return reply_time_; }

private:
    void tell(const Command& command, Duration timeout);
    void send(const Command& command);
    std::optional<Report> await_reply(Duration timeout);

    std::unique_ptr<Transport> transport_;
    Clock& clock_;
    Listener listener_;
    Pose pose_;
    Tag tag_ = 0;
    bool echoes_ = false;  ///< Whether commands other than sensor reads get a reply.
    Duration reply_time_{};
};

}  // namespace arcade::robot
