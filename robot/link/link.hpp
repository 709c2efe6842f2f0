// A "link" keeps the program connected to a robot. It finds a robot, plays routines on it, and
// searches again if the robot is lost.
#pragma once

#include "robot/link/devices.hpp"
#include "robot/problem.hpp"
#include "robot/routines/routine_player.hpp"

namespace arcade::robot {

/// What a robot has really done since its latest routine began.
struct Activity {
    /// True if the wheels were told to turn, and were not found to be stuck.
    bool moved = false;
    bool sounded = false;  ///< True if the buzzer has played a note.
    bool operator==(const Activity&) const = default;
};

/// A snapshot of the connection to a robot, and of what the robot is doing. The default value means
/// that the first search for a robot has not ended yet.
struct LinkState {
    /// Why no robot can be used, or nullopt while one is in use.
    std::optional<Problem> problem = Problem::none_found;
    /// True during the first search for a robot, and while the robot is playing a routine.
    bool busy = true;
    /// False if the robot was tilted when it was last checked.
    bool is_upright = true;
    /// What the robot's beak, wheels and buzzer are doing.
    Pose pose;
    /// Whether the robot has moved and made a sound since its latest routine began. Nullopt if it
    /// has been given no routine since it connected.
    std::optional<Activity> activity;
    bool operator==(const LinkState&) const = default;
};

/// Finds a robot, plays routines on it, and searches again if it is lost. A Link has no thread of
/// its own, so a LinkRunner must call advance() whenever the next step is due.
class Link {
public:
    /// Makes a link that looks for robots in `source`, and calls `listener` with each message sent
    /// to or received from the robot. The clock and the source must outlive the link.
    Link(Clock& clock, DeviceSource& source, Listener listener)
        : clock_(clock), source_(source), listener_(std::move(listener)) {}

    /// Shows the beak colour and the icon in `request`, and starts its routine. If no robot is
    /// connected, the routine is skipped, but a robot that connects later still shows the colour
    /// and the icon.
    void play(const PlayRequest& request);
    /// Sets whether the buzzer is muted and whether the wheels are kept still, as `limits` says.
    /// This also affects a routine that is playing.
    void set_limits(OutputLimits limits) { routine_player_.set_limits(limits, clock_.now()); }

    /// Does the link's next piece of work: searches for a robot, or drives the one that is
    /// connected. Returns when to call again, or nullopt if there is nothing to do until a robot is
    /// plugged in. Each call is short, except for a search by Bluetooth.
    Deadline advance();
    /// Stops the robot and disconnects from it. The next advance() searches for a robot again.
    void release();

    /// Returns a snapshot of the connection and of what the robot is doing.
    const LinkState& state() const { return state_; }

private:
    /// Connects to the first robot in the source that answers. Returns when to call advance()
    /// again, or nullopt if the source has no robots.
    Deadline search();
    /// Opens `device` unless it is open already, and checks that it answers. Then schedules the
    /// commands that restore its beak colour, icon and direction. Throws RobotError on failure.
    void connect(const std::shared_ptr<Device>& device);
    /// Sends the routine's next command and checks the robot's tilt, each only if it is due.
    /// Returns when to call advance() again. Throws RobotError if the robot is lost.
    Time drive_robot();
    /// Records whether the robot has moved or made a sound during the current routine. It detects a
    /// new note by comparing with `before`, which is what the robot was doing before the latest
    /// command.
    void update_activity(const Pose& before);
    /// Discards the routine and records `problem`, after the robot in use has failed. Returns when
    /// to search for a robot again.
    Time handle_lost_robot(Problem problem);
    /// Closes the connection to a robot that has failed with `problem`. The connection stays open
    /// if the robot is still plugged in, and is of a kind that can start answering again.
    void close_unless_recoverable(Problem problem);

    /// The clock that times the routines and the searches for a robot.
    Clock& clock_;
    DeviceSource& source_;  ///< The place to look for robots.
    Listener listener_;     ///< Called with each message to or from the robot.
    /// The robot that was opened last, or null if there is none.
    std::shared_ptr<Device> device_;
    /// The driver of the connected robot, or null if there is none. If the robot stops answering
    /// but may recover, the driver is kept, so that the wheels and the buzzer can still be stopped.
    std::unique_ptr<Driver> driver_;
    RoutinePlayer routine_player_;  ///< Turns routines into timed commands for the driver.
    /// The steady beak colour that was last requested, kept for a robot that connects later.
    Colour colour_;
    /// The display picture that was last requested, kept for a robot that connects later.
    Icon icon_;
    Time next_tilt_check_;  ///< When to read the accelerometer next.
    LinkState state_;       ///< A snapshot of the connection and of what the robot is doing.
};

/// Runs a Link, by calling its advance() at the right times. LinkThread does this on a thread, for
/// a real robot. SimulatedLink does it from the main loop, for the simulated one.
class LinkRunner {
public:
    virtual ~LinkRunner() = default;

    /// Starts looking for a robot. Does nothing if the link is already running.
    virtual void start() = 0;
    /// Stops the robot's wheels and buzzer, disconnects from it, and returns when that is done.
    /// This is the only function of a LinkRunner that waits for a real robot.
    virtual void stop() = 0;

    /// Shows the beak colour and the icon in `request`, and starts its routine. Returns without
    /// waiting for the routine to end.
    virtual void play(const PlayRequest& request) = 0;
    /// Sets whether the buzzer is muted and whether the wheels are kept still, as `limits` says.
    /// This also affects a routine that is playing.
    virtual void set_limits(OutputLimits limits) = 0;

    /// Calls `listener` with each message that was sent to or received from the robot since the
    /// last call, and returns the link's current state.
    virtual LinkState update(const Listener& listener) = 0;
};

}  // namespace arcade::robot
