// Turns Unix signals into file descriptors. The signals are blocked, so they never interrupt the
// program at an awkward moment, and the event loop handles them when it next polls.
#pragma once

#include <pthread.h>

#include "robot/file_descriptor.hpp"

namespace arcade {

/// Gives access to two groups of signals. A fatal signal, such as SIGINT or SIGTERM, ends the
/// program. A terminal signal (SIGTSTP, SIGCONT or SIGWINCH) pauses it, continues it or resizes it.
class Signals {
public:
    /// Blocks the signals that the program handles. Call this before starting any thread, because
    /// threads inherit the blocking. A signal that is already ignored, as under nohup, stays so.
    Signals();

    /// Returns a descriptor that becomes readable when a signal arrives that must end the program.
    /// Nobody reads from it, so the signal stays pending and every thread can see it.
    int fatal_descriptor() const { return fatal_.get(); }
    /// Returns the number of a pending signal that must end the program, or 0 if there is none.
    static int fatal_signal();

    /// Returns a descriptor that is readable while SIGTSTP, SIGCONT or SIGWINCH is pending.
    int terminal_descriptor() const { return terminal_.get(); }
    /// Consumes a pending SIGTSTP, SIGCONT or SIGWINCH, and returns its number. Returns 0 if none
    /// of them is pending.
    int take_terminal_signal() const;

    /// Unblocks the signal for a moment, so that if it is pending, its default action ends or
    /// stops the process. For SIGTSTP, this returns after `fg`.
    static void allow_default_action(int signal);
    /// Unblocks the signals that end the program, such as SIGINT, so that they kill it at once.
    static void unblock_fatal_signals();

    /// Installs a handler for crashes, such as SIGSEGV and SIGABRT. The handler calls `action`, and
    /// then lets the signal kill the process. `action` must be safe to call in a signal handler.
    static void on_crash(void (*action)());
    /// Interrupts the thread with a harmless signal. If the thread is blocked in a system call such
    /// as write(), that call starts again or returns.
    static void restart_system_call(pthread_t thread);

private:
    FileDescriptor fatal_;     ///< A signalfd for the signals that end the program.
    FileDescriptor terminal_;  ///< A signalfd for SIGTSTP, SIGCONT and SIGWINCH.
};

}  // namespace arcade
