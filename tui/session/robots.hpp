// Assembles the Finch for one run of the program, from a link to the real robot, a link to the
// simulated one, the computer's speakers and the robot log.
#pragma once

#include "robot/finch.hpp"
#include "robot/link/link_thread.hpp"
#include "robot/sim/simulated_link.hpp"
#include "robot/sound/speakers.hpp"
#include "tui/session/options.hpp"
#include "tui/storage/logs.hpp"

namespace arcade {

/// Owns the connections to the real and the simulated robot, and the one Finch object through which
/// games control whichever of the two is in use.
class Robots {
public:
    /// A callback that shows a warning to the user.
    using Warn = std::function<void(const std::string&)>;

    /// Sets up the real and simulated robots that `mode` asks for. Their commands are written to
    /// `log`, and `warn` is called if the speakers fail.
    ///
    /// The simulated Finch normally keeps time with `clock`. If `options` asks for headless play
    /// with no sound, its lights, notes and movements finish instantly.
    Robots(FinchMode mode, const Options& options, Clock& clock, RobotLog& log, Warn warn);
    Robots(const Robots&) = delete;
    Robots& operator=(const Robots&) = delete;
    /// Stops the robot and disconnects from it. Also reports any failure of the speakers that is
    /// still unreported.
    ~Robots();

    /// Returns the object through which games control the robot, whether it is real or simulated.
    robot::Finch& finch() { return finch_; }

    /// Returns true during the first search for a robot, and while the robot is performing a
    /// routine of lights, notes and moves.
    bool is_busy() const { return finch_.status().busy || due(); }
    /// Returns the computer's speakers, which play the simulated Finch's buzzer.
    robot::Speakers& speakers() { return speakers_; }
    /// Returns true if sound is switched on, so that the player would hear a note. Returns false if
    /// the robot has been told to be quiet. The simulated Finch also needs the computer's speakers
    /// to be switched on.
    bool is_audible() const;
    /// Switches sound on or off: the speakers if the Finch is simulated, and otherwise the buzzer.
    void set_audible(bool audible);

    /// Returns which Finch this run asked for: USB, Bluetooth, simulated, automatic or none.
    FinchMode mode() const { return mode_; }
    /// Makes something happen to the simulated Finch, such as being unplugged, and lets enough
    /// simulated time pass for the code that drives it to notice.
    void simulate(robot::SimulatorEvent event);

    /// Asks the real robot to stop its wheels and buzzer, and to disconnect. It cannot be
    /// reconnected until the program is run again. Returns without waiting. Any thread may call
    /// this.
    void halt() { real_link_.halt(); }
    /// Stops a real robot, and waits until it has been disconnected. If the main thread crashes,
    /// another thread (the Watchdog) calls this.
    void park() { real_link_.stop(); }

    /// Brings the Finch's status, the sound and the logs up to date. Call this whenever
    /// update_descriptor() is readable, and when the time from due() arrives.
    void update();
    /// Returns a file descriptor that becomes readable when another thread needs update() called.
    int update_descriptor() const { return update_event_.get(); }
    /// Returns when the simulated Finch next needs update() called, or nullopt if it is idle.
    Deadline due() const { return simulated_link_.due(); }

private:
    /// Passes a message to or from a robot on to the robot log. If `robot_kind` is the simulated
    /// Finch, also passes it to the computer's speakers, which play its notes.
    void log_traffic(robot::RobotKind robot_kind, const robot::Traffic& traffic);
    /// Warns the user if the speakers have failed since the last call.
    void report_speaker_failure();
    /// Mutes or unmutes the Finch to match the sound settings. A real Finch makes sound only if the
    /// buzzer setting is on. The simulated Finch makes sound if either the buzzer setting or the
    /// computer's speakers are on.
    void update_muting();

    /// Which Finch this run asked for: USB, Bluetooth, simulated, automatic or none.
    const FinchMode mode_;
    /// True if the simulated Finch runs on virtual_clock_, so that its lights, notes and moves take
    /// no real time.
    const bool uses_virtual_clock_;
    /// True if the user has silenced a real robot's buzzer. The simulated robot plays through the
    /// computer's speakers, which have a separate switch.
    bool is_buzzer_off_;
    /// The program's main clock. The simulated Finch may use a separate, virtual clock instead.
    Clock& clock_;
    const Time start_time_ = clock_.now();  ///< The moment from which the robot log counts time.
    /// A clock whose time passes without any real waiting. The simulated Finch uses it in a
    /// headless run (one with no screens) that has no sound.
    VirtualClock virtual_clock_;
    /// The log of the commands sent to the robot, which --robot-log asks for.
    RobotLog& log_;
    /// The callback that shows a warning to the user, such as when the speakers fail.
    const Warn warn_;
    /// An eventfd to which the robot's thread and the speakers write, to wake the event loop.
    FileDescriptor update_event_;
    /// The computer's speakers, which play the simulated Finch's buzzer.
    robot::Speakers speakers_;
    robot::LinkThread real_link_;          ///< Finds and drives a real robot on its own thread.
    robot::SimulatedLink simulated_link_;  ///< Drives the simulated robot on the main thread.
    /// The object through which games control the robot, whether it is real or simulated.
    robot::Finch finch_;
    /// The real robot's problem at the last update(), or nullopt if the robot was ready. It is kept
    /// so that update() writes to the log only when the problem changes.
    std::optional<robot::Problem> logged_problem_ = robot::Problem::none_found;
};

/// Returns the real robot's name for messages: "Finch on USB" or, for example, "Finch FN1A2B3".
std::string robot_name(const robot::Status& status);
/// Returns a short name for the real robot: "USB", or its Bluetooth name, such as "FN1A2B3".
std::string robot_short_name(const robot::Status& status);

/// Returns a few words on what is wrong with the robot, such as "tilted, so it keeps still", or an
/// empty string if all is well. Having no real robot counts as a problem only if one was found
/// earlier, or was asked for by its Bluetooth name.
std::string robot_trouble(const robot::Status& status);

}  // namespace arcade
