// Signals are blocked and read from descriptors, so the event loop deals with them between steps.
#pragma once

#include <pthread.h>

#include "robot/file_descriptor.hpp"

namespace arcade {

/// Make this before any thread starts: threads inherit the blocking. A signal that is ignored at
/// the start, as under nohup, is left alone.
class Signals {
public:
    Signals();

    /// Readable once a signal has come that ends the program. Nothing reads from it, so the
    /// signal stays pending and every thread can see it.
    int fatal_descriptor() const { return fatal_.get(); }
    /// That signal, or 0.
    static int fatal_signal();

    /// Readable while SIGTSTP, SIGCONT or SIGWINCH is waiting.
    int other_descriptor() const { return others_.get(); }
    /// Takes the next of those, or returns 0.
    int take_other() const;

    /// Unblocks the signal for a moment, so that if it is pending, its default action ends or
    /// stops the process. For SIGTSTP, this returns after `fg`.
    static void yield_to(int signal);
    /// From now on, a fatal signal kills at once.
    static void unblock();

    /// On an abort or a crash, calls `action` from a signal handler, and then dies by that signal.
    static void on_crash(void (*action)());
    /// If that thread is waiting in a call such as write(), the call starts again or returns.
    static void restart_system_call(pthread_t thread);

private:
    FileDescriptor fatal_;
    FileDescriptor others_;
};

}  // namespace arcade
