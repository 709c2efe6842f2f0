// A "link" keeps the program connected to a robot. It finds a robot, plays routines on it, and
// searches again if the robot is lost.
#pragma once

#include "robot/link/devices.hpp"
#include "robot/problem.hpp"
#include "robot/routines/routine_player.hpp"

namespace arcade::robot {

/// Whether a robot has moved or made a sound since it was last asked to perform, for example to
/// celebrate a win. It may do less than it was asked to, as when it is tilted or told to be quiet.
struct Activity {
    /// True if the wheels were told to turn, and were not found to be stuck.
    bool moved = false;
    /// True if the buzzer has played a note since the robot was last asked to perform.
    bool sounded = false;
    bool operator==(const Activity&) const = default;
};

/// A snapshot of the connection to a robot, and of what the robot is doing. The default value means
/// that the first search for a robot has not ended yet.
struct LinkState {
    /// Why no robot can be used, or nullopt while one is in use.
    std::optional<Problem> problem = Problem::none_found;
    /// True during the first search for a robot, and while the robot is playing a sequence of
    /// lights, notes or moves.
    bool busy = true;
    /// False if the robot was tilted when it was last checked.
    bool is_upright = true;
    /// What the robot's beak, wheels and buzzer are doing.
    Pose pose;
    /// Whether the robot has moved, and whether it has made a sound, since the last call to
    /// Link::play(). The value is nullopt from when the robot connects until the next call to
    /// play().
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

    /// Starts the robot on the routine in `request`, a short performance of lights, notes and
    /// movements. Also shows the request's beak colour and icon. If `request.is_tune_only` is set,
    /// only the notes are played.
    ///
    /// If no robot is connected, the routine is skipped. A robot that connects later still shows
    /// the colour and the icon.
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
    /// Tries each robot that `source_` lists, and connects to the first one that answers. If none
    /// answers, stores the reason in `state_`. Returns the time at which to call advance() again,
    /// or nullopt if no robots are listed.
    Deadline search();
    /// Opens `device` unless it is open already, and checks that the robot answers. Throws
    /// RobotError on failure.
    ///
    /// On success, cancels any lights, sound or movement in progress, checks whether the robot is
    /// upright, and resets `state_`. Then schedules commands to restore the beak colour and the
    /// icon. If a movement was cut short and the wheels are allowed to move, also schedules a
    /// rotation back to the direction that the robot first faced.
    void connect(const std::shared_ptr<Device>& device);
    /// Sends the robot its next light, sound or wheel command, if one is due. Also checks whether
    /// the robot is tilted, if that check is due, and updates `state_`. Returns the time at which
    /// to call advance() again. Throws RobotError if the robot stops answering or is unplugged.
    Time drive_robot();
    /// Notes in `state_.activity` whether the robot has moved or made a sound. Stuck wheels count
    /// as not having moved. `before` is the robot's previous state, which is needed to tell whether
    /// a new note has started.
    void update_activity(const Pose& before);
    /// Stops using a robot that has failed, and stores `problem` as the reason. Discards the rest
    /// of the robot's tune, lights and motion. Closes the connection if the robot is gone or cannot
    /// recover. Returns the time at which to search for a robot again.
    Time handle_lost_robot(Problem problem);
    /// Handles a robot that has failed with `problem`.
    /// - If the robot is unplugged or is a Finch 2.0, interrupts its lights, sounds and movements,
    ///   and closes the connection.
    /// - If the robot is an original Finch that is still plugged in, does nothing, because the
    ///   robot may start answering again.
    void close_unless_recoverable(Problem problem);

    /// The clock that times the routines and the searches for a robot.
    Clock& clock_;
    DeviceSource& source_;  ///< The place to look for robots.
    Listener listener_;     ///< Called with each message to or from the robot.
    /// The robot that was opened most recently. It stays set if the connection is lost. It is null
    /// before the first robot is opened, and after release().
    std::shared_ptr<Device> device_;
    /// The driver of the connected robot, or null if there is none. If the robot stops answering
    /// but may recover, the driver is kept, so that the wheels and the buzzer can still be stopped.
    std::unique_ptr<Driver> driver_;
    /// Plays sequences of lights, notes and movements, by sending each command to the driver on
    /// time.
    RoutinePlayer routine_player_;
    /// The steady beak colour that was last requested, kept for a robot that connects later.
    Colour colour_;
    /// The picture last requested for the 5x5 LED display of a Finch 2.0. It is kept so that a
    /// robot which connects later can show it.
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

    /// Starts the short performance in `request`, and returns without waiting for it to end. Also
    /// shows the request's beak colour and icon. If no robot is connected, the performance is
    /// skipped, but the colour and icon are kept for later.
    ///
    /// If `request.is_tune_only` is set, only the notes are played. They are skipped if another
    /// tune is still playing.
    virtual void play(const PlayRequest& request) = 0;
    /// Sets whether the buzzer is muted and whether the wheels are kept still, as `limits` says.
    /// This also affects a routine that is playing.
    virtual void set_limits(OutputLimits limits) = 0;

    /// Calls `listener` with each message that was sent to or received from the robot since the
    /// last call, and returns the link's current state.
    virtual LinkState update(const Listener& listener) = 0;
};

}  // namespace arcade::robot
