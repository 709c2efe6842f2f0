// The one poll, where the program waits: for input, for a time, for the robot and for signals.
#pragma once

#include <poll.h>

#include "tui/session/session.hpp"
#include "tui/session/watchdog.hpp"

namespace arcade {

class EventLoop {
public:
    /// What else has to happen on Ctrl-Z, after `fg`, and when the window changes size.
    struct Hooks {
        std::function<void()> suspend = [] {};
        std::function<void()> resume = [] {};
        std::function<void()> resize = [] {};
    };

    EventLoop(Session& session, const Signals& signals);
    /// Parks the robot while the watchdog still runs, so that a signal can end a long wait.
    ~EventLoop() { session_.finch().suspend(); }

    /// Sleeps until the file is ready (true), or the deadline, a signal or news from the robot
    /// (false). Throws Interrupted for a signal that ends the program.
    bool wait(pollfd file, Deadline deadline = {});
    void wait_until(Deadline deadline) { wait({-1, 0, 0}, deadline); }
    /// For a search by Bluetooth on this thread, so that it hears signals.
    robot::Wait robot_wait() {
        return [this](pollfd file, Time limit) { wait(file, limit); };
    }
    /// Waits out the first search for a robot, or a show that plays in real time.
    void wait_for_finch();
    /// Waits until all of it is written, and hears signals meanwhile.
    void flush(Output& output);
    /// For busy stretches between waits. Throws Interrupted.
    void check_signals();

    Watchdog& watchdog() { return watchdog_; }

    Hooks hooks;

private:
    void suspend();
    void resume();

    Session& session_;
    const Signals& signals_;
    const int lost_output_signal_;
    Watchdog watchdog_;
};

}  // namespace arcade
