// What every game and both front ends share for one run: the options, the Finch, the seeds, and
// the history.
#pragma once

#include "tui/session/robots.hpp"
#include "tui/storage/history.hpp"

namespace arcade {

class Session {
public:
    Session(Options options, FinchMode mode, Clock& clock, RobotLog& robot_log);

    const Options& options() const { return options_; }
    Time now() const { return clock_.now(); }
    Robots& robots() { return robots_; }
    robot::Finch& finch() { return robots_.finch(); }
    RobotLog& robot_log() { return robot_log_; }

    /// The seed for the next game. The first is --seed itself.
    std::uint64_t next_seed();

    /// Where the history and the autosaves are.
    const Path& data_folder() const { return data_folder_; }
    Path history_path() const { return data_folder_ / "history.jsonl"; }

    /// Makes a change to the history or an autosave, if this run keeps them. Only the first
    /// failure gives a warning.
    void keep(const std::function<void()>& change);
    void record(const Record& record);

    /// Prints to standard error, unless a front end has a better place.
    std::function<void(const std::string&)> warn;

private:
    Options options_;
    Clock& clock_;
    const Path data_folder_ = folder(Home::data);
    std::uint64_t seed_;
    bool warned_ = false;
    RobotLog& robot_log_;
    Robots robots_;
};

/// Prints "finch-arcade: message" to standard error.
void complain(const std::string& message);

}  // namespace arcade
