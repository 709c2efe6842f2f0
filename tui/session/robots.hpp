// Puts the Finch together for one run: its links, its clocks, and its logs.
#pragma once

#include "robot/finch.hpp"
#include "robot/link/link_thread.hpp"
#include "robot/sim/simulated_link.hpp"
#include "robot/sound/speakers.hpp"
#include "tui/session/options.hpp"
#include "tui/storage/logs.hpp"

namespace arcade {

class Robots {
public:
    using Warn = std::function<void(const std::string&)>;

    /// Headless and with no sound, the simulated Finch gets through each show at once,
    /// on a virtual clock.
    Robots(FinchMode mode, const Options& options, Clock& clock, RobotLog& log, Warn warn);
    Robots(const Robots&) = delete;
    Robots& operator=(const Robots&) = delete;
    ~Robots();

    robot::Finch& finch() { return finch_; }

    /// Whether the first search, or a show, is under way.
    bool is_busy() const { return finch_.status().busy || due(); }
    robot::Speakers& speakers() { return speakers_; }
    /// Whether a note would be heard: from a real robot's buzzer, or else from the speakers.
    bool is_audible() const;
    void set_audible(bool audible);

    FinchMode mode() const { return mode_; }
    /// Does it to the simulated Finch, and lets the link find out.
    void simulate(robot::SimulatorEvent mishap);

    /// Parks a real robot for good. It never waits, and any thread may call it.
    void halt() { real_.halt(); }
    /// Returns once a real robot is parked. For the watchdog, when the main thread has crashed.
    void park() { real_.stop(); }

    /// Call this when the descriptor news_descriptor() is readable, and when due() comes.
    void update();
    int news_descriptor() const { return news_.get(); }
    Deadline due() const { return simulated_.due(); }

private:
    void record(robot::Body body, const robot::Traffic& traffic);
    void check_speakers();
    void apply_quiet();

    const FinchMode mode_;
    const bool instant_;
    bool is_buzzer_off_;
    Clock& clock_;
    const Time began_ = clock_.now();
    VirtualClock virtual_clock_;
    RobotLog& log_;
    const Warn warn_;
    FileDescriptor news_;
    robot::Speakers speakers_;
    robot::LinkThread real_;
    robot::SimulatedLink simulated_;
    robot::Finch finch_;
    std::optional<robot::Problem> logged_problem_ = robot::Problem::none_found;
};

/// What to call the real robot: "Finch on USB", or "Finch FN1A2B3".
std::string robot_name(const robot::Status& status);
/// The same in short: "USB", or "FN1A2B3".
std::string robot_place(const robot::Status& status);

/// What is wrong with the robot, if anything. That there never was a real one is no trouble.
std::string robot_trouble(const robot::Status& status);

}  // namespace arcade
