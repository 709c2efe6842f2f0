// What both front ends share for one run: the options, the Finch, the seeds, and the one poll.
#pragma once

#include <poll.h>

#include "tui/cli/options.hpp"
#include "tui/session/signals.hpp"
#include "tui/storage/logs.hpp"
#include "tui/storage/scores.hpp"

namespace arcade {

class Session {
public:
    /// What else has to happen on Ctrl-Z, after `fg`, and when the window changes size.
    struct Hooks {
        std::function<void()> suspend = [] {};
        std::function<void()> resume = [] {};
        std::function<void()> resize = [] {};
    };

    /// With Mode::usb, throws RobotError unless there is a real robot.
    Session(Options options, FinchMode mode, const Signals& signals);

    const Options& options() const { return options_; }
    robot::Finch& finch() { return robots_.finch(); }
    RobotLog& robot_log() { return robot_log_; }

    /// The seed for the next game. The first is --seed itself.
    std::uint64_t next_seed();

    /// Sleeps until the file is ready (true), or the deadline, a signal or news from the robot
    /// (false). Throws Interrupted for a signal that ends the program.
    bool wait(pollfd file, Deadline deadline = {});
    bool wait_until(Deadline deadline) { return wait({-1, 0, 0}, deadline); }
    /// Waits out the first search for a robot, or a show on a real one.
    void wait_for_finch();
    /// For busy stretches between waits. Throws Interrupted.
    void check_signals();

    /// Makes a change to the history or the autosave, if this run keeps them. Only the first
    /// failure gives a warning.
    void keep(const std::function<void()>& change);
    void record(const Record& record);

    /// Parks the robot and finishes its log. Throws FileError.
    void close();

    Hooks hooks;
    /// Prints to standard error, unless a front end has a better place.
    std::function<void(const std::string&)> warn;

private:
    void stop_for(int signal);

    Options options_;
    const Signals& signals_;
    std::uint64_t seed_;
    const int lost_output_signal_;
    const bool keeps_history_;
    bool warned_ = false;
    RobotLog robot_log_;
    RealClock clock_;
    Robots robots_;
};

/// Prints "finch-arcade: message" to standard error.
void complain(const std::string& message);

}  // namespace arcade
