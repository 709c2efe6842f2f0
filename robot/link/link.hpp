// The link finds a robot, plays shows on it, and looks again if it is lost.
#pragma once

#include "robot/link/devices.hpp"
#include "robot/problem.hpp"
#include "robot/routines/routine_player.hpp"

namespace arcade::robot {

/// What a robot has done since it was given a show.
struct Deeds {
    bool moved = false;
    bool sounded = false;
    bool operator==(const Deeds&) const = default;
};

struct LinkState {
    std::optional<Problem> problem = Problem::none_found;  ///< None while a robot is in use.
    bool busy = true;  ///< The first search, or a show, is under way.
    bool level = true;
    Pose pose;
    std::optional<Deeds> deeds;  ///< None, if this robot has been given no show.
    bool operator==(const LinkState&) const = default;
};

/// It has no thread: a LinkRunner calls advance().
class Link {
public:
    Link(Clock& clock, DeviceSource& source, Listener listener)
        : clock_(clock), source_(source), listener_(std::move(listener)) {}

    /// With no robot the show is dropped, but one that joins later takes up its colour.
    void play(const Cue& cue);
    void set_limits(OutputLimits limits) { player_.set_limits(limits, clock_.now()); }

    /// Takes one step, and returns when to take the next. Nothing means that no robot is plugged
    /// in, so there is nothing to do until one is. Only a search by Bluetooth is a long step.
    Deadline advance();
    /// Parks the robot and lets go of it. The next advance() looks for one again.
    void release();

    const LinkState& state() const { return state_; }

private:
    Deadline search();
    void join(const std::shared_ptr<Device>& device);
    Time perform();
    Time lose(Problem problem);
    void close_if_gone(Problem problem);

    Clock& clock_;
    DeviceSource& source_;
    Listener listener_;
    // A robot that falls silent but may recover is kept open, so that it can still be parked.
    std::shared_ptr<Device> device_;
    std::unique_ptr<Driver> driver_;
    ShowPlayer player_;
    Colour colour_;
    Icon icon_;
    Time next_check_;
    LinkState state_;
};

/// Keeps a link going: on a thread for a real robot, and from the main loop for the simulator.
class LinkRunner {
public:
    virtual ~LinkRunner() = default;

    /// Starts to look for a robot, unless it has started already.
    virtual void start() = 0;
    /// Returns once the robot is parked and let go. Nothing else here waits for it.
    virtual void stop() = 0;

    virtual void play(const Cue& cue) = 0;
    virtual void set_limits(OutputLimits limits) = 0;

    /// Tells the listener of the traffic since the last call, and returns how things stand.
    virtual LinkState update(const Listener& listener) = 0;
};

}  // namespace arcade::robot
