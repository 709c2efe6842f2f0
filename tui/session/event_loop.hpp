// The one place where the main thread sleeps. A single call to poll() waits for input, for a
// deadline, for the robot and for signals.
#pragma once

#include <poll.h>

#include "tui/session/session.hpp"
#include "tui/session/watchdog.hpp"

namespace arcade {

/// Does the waiting for a front end, which is either the full-screen or the line-by-line interface.
/// During every wait it handles Unix signals, updates the robot and writes the robot log. Any wait
/// throws Interrupted if a signal must end the program.
class EventLoop {
public:
    /// Callbacks that the event loop calls when the process is paused or continued, or the terminal
    /// is resized, so that the user interface can react. By default they do nothing.
    struct Hooks {
        /// Called on Ctrl-Z, just before the process is paused.
        std::function<void()> suspend = [] {};
        /// Called when the process continues after a pause, such as on `fg` after Ctrl-Z.
        std::function<void()> resume = [] {};
        std::function<void()> resize = [] {};  ///< Called when the terminal changes size.
    };

    /// Creates the loop, and starts the watchdog: a thread that stops the robot after a crash or a
    /// fatal signal. The session and the signals must outlive the loop.
    EventLoop(Session& session, const Signals& signals);
    /// Stops the robot and disconnects from it. If that takes long, a fatal signal such as SIGINT
    /// can still end the program, because the watchdog thread is still running.
    ~EventLoop() { session_.finch().suspend(); }

    /// Sleeps until the descriptor in `file` is ready for its poll() events, and returns true.
    /// Returns false if something else ends the wait, such as `deadline`, a signal or the robot.
    /// With no deadline, there is no time limit. Before returning, it does any work that is due for
    /// the robot.
    ///
    /// Throws Interrupted if a signal must end the program, or if standard output has been
    /// disconnected.
    bool wait(pollfd file, Deadline deadline = {});
    /// Sleeps until `deadline`, and then processes any updates from the robot. The sleep can end
    /// early, for example when a signal arrives or the robot needs attention. A nullopt deadline
    /// sets no time limit. Throws Interrupted if a signal such as SIGINT asks the program to end,
    /// or if standard output has closed.
    void wait_until(Deadline deadline) { wait(no_file, deadline); }
    /// Returns a callback that calls this loop's wait(), for a Bluetooth search on the main thread
    /// to use. The callback throws Interrupted on a signal such as Ctrl-C, which ends the search.
    /// This loop must outlive the callback.
    robot::Wait robot_wait() {
        return [this](pollfd file, Time limit) { wait(file, limit); };
    }
    /// Waits until the first search for a robot is over, and the robot has finished any lights,
    /// notes and moves that it was performing.
    void wait_for_finch();
    /// Waits until everything queued in `output` has been written. While it waits, it handles
    /// signals and keeps the robot up to date.
    ///
    /// Throws Interrupted if a signal such as Ctrl-C ends the program, or if the output's reader
    /// has gone. Throws FileError if a write fails for another reason.
    void flush(Output& output);
    /// Handles any signals that have arrived, without waiting for more. Call this regularly during
    /// long work. After Ctrl-Z, the program is suspended inside this call until the user resumes
    /// it. Throws Interrupted if a signal must end the program.
    void check_signals();

    /// Returns the thread that stops the robot and restores the terminal after a crash or a fatal
    /// signal, so that the caller can give it the callbacks for doing so.
    Watchdog& watchdog() { return watchdog_; }

    /// The callbacks that the loop calls to tell the user interface about Ctrl-Z (pause), `fg`
    /// (continue) and a change in the terminal's size.
    Hooks hooks;

private:
    /// An entry that poll() ignores, for a wait that watches no file.
    static constexpr pollfd no_file{.fd = -1};

    /// Handles Ctrl-Z: stops and disconnects the robot, gives the terminal back to the shell, and
    /// pauses the process. When the process continues, takes back the terminal and starts to
    /// reconnect the robot. Throws Interrupted if a fatal signal has arrived.
    void suspend();
    /// Takes control of the terminal and the robot again after the process was paused, such as by
    /// Ctrl-Z. A full-screen game that is continued as a background job pauses itself again, until
    /// it is in the foreground.
    void resume();

    /// The state shared by this whole run of the program. Whenever the loop waits, it updates the
    /// session's robots and writes out the session's robot log.
    Session& session_;
    /// The file descriptors through which the loop learns that a Unix signal has arrived.
    const Signals& signals_;
    /// The signal number that the loop puts in its Interrupted exception if standard output closes:
    /// SIGHUP for a terminal, and SIGPIPE for anything else.
    const int lost_output_signal_;
    /// A thread that stops the robot and restores the terminal after a crash or a fatal signal,
    /// such as SIGINT, even if the main thread is stuck. It sleeps until one of those happens.
    Watchdog watchdog_;
};

}  // namespace arcade
