// What every game and both front ends share for one run: the options, the Finch, the seeds, and
// the history.
#pragma once

#include "tui/session/robots.hpp"
#include "tui/storage/history.hpp"

namespace arcade {

class Session {
public:
    Session(Options options, FinchMode mode, Clock& clock);

    const Options& options() const { return options_; }
    Time now() const { return clock_.now(); }
    Robots& robots() { return robots_; }
    robot::Finch& finch() { return robots_.finch(); }
    RobotLog& robot_log() { return robot_log_; }

    /// The seed for the next game. The first is --seed itself.
    std::uint64_t next_seed();

    /// Makes a change to the history or an autosave, if this run keeps them. Only the first
    /// failure gives a warning.
    void keep(const std::function<void()>& change);
    void record(const Record& record);

    /// Parks the robot and finishes its log. Throws FileError.
    void close();

    /// Prints to standard error, unless a front end has a better place.
    std::function<void(const std::string&)> warn;

private:
    Options options_;
    Clock& clock_;
    std::uint64_t seed_;
    bool warned_ = false;
    RobotLog robot_log_;
    Robots robots_;
};

/// Prints "finch-arcade: message" to standard error.
void complain(const std::string& message);

}  // namespace arcade
