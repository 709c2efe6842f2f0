// Turns Unix signals into file descriptors. The signals are blocked, so they never interrupt the
// program at an awkward moment, and the event loop handles them when it next polls.
#pragma once

#include <pthread.h>

#include "robot/file_descriptor.hpp"

namespace arcade {

/// Lets the program wait for Unix signals through file descriptors. There is one for fatal signals,
/// such as SIGINT and SIGTERM, and one for terminal signals: SIGTSTP (Ctrl-Z), SIGCONT (`fg`) and
/// SIGWINCH (the window was resized).
class Signals {
public:
    /// Blocks signals such as SIGINT and SIGTSTP, so that they stay pending until the program
    /// checks for them. Call this before starting any thread, because threads inherit the blocking.
    /// A signal that is already ignored, as SIGHUP is under nohup, stays ignored.
    Signals();

    /// Returns a descriptor that becomes readable when a signal arrives that must end the program.
    /// Nobody reads from it, so the signal stays pending and every thread can see it.
    int fatal_descriptor() const { return fatal_.get(); }
    /// Returns the number of a pending signal that must end the program, or 0 if there is none.
    static int fatal_signal();

    /// Returns a descriptor that is readable while SIGTSTP, SIGCONT or SIGWINCH is pending.
    int terminal_signal_descriptor() const { return terminal_.get(); }
    /// Consumes a pending SIGTSTP, SIGCONT or SIGWINCH, and returns its number. Returns 0 if none
    /// of them is pending.
    int take_terminal_signal() const;

    /// Lets `signal` have its default effect of killing or pausing the process, if the signal is
    /// pending. The signal is unblocked for a moment, and then blocked again. After a pause
    /// (SIGTSTP), this returns when the user types `fg`. A signal that is set to be ignored stays
    /// ignored.
    static void allow_default_action(int signal);
    /// Unblocks the fatal signals, such as SIGINT, and restores their default action. One that is
    /// pending, or arrives later, then kills the program at once.
    static void unblock_fatal_signals();

    /// Installs a handler for crashes, such as SIGSEGV and SIGABRT. The handler calls `action`, and
    /// then lets the signal kill the process. `action` must be safe to call in a signal handler.
    static void on_crash(void (*action)());
    /// Interrupts any system call that `thread` is blocked in, so that the call starts again or
    /// returns. For example, call this after redirecting stdout to /dev/null, to free a thread that
    /// is stuck in write(). It works by sending SIGURG, with a handler that does nothing.
    static void restart_system_call(pthread_t thread);

private:
    FileDescriptor fatal_;     ///< A signalfd for the signals that end the program.
    FileDescriptor terminal_;  ///< A signalfd for SIGTSTP, SIGCONT and SIGWINCH.
};

}  // namespace arcade
