// Signals as something to poll for, so that they are dealt with at a moment of our choosing.
#pragma once

#include "tui/storage/file_descriptor.hpp"

namespace arcade {

/// Make this before any thread starts: threads inherit the blocking.
class Signals {
public:
    Signals();

    /// Readable once a signal has come that ends the program. Such a signal is never taken off, so
    /// every thread can see it.
    int fatal_descriptor() const { return fatal_.get(); }
    /// That signal, or 0.
    static int fatal_signal();

    /// Readable while SIGTSTP, SIGCONT or SIGWINCH is waiting.
    int other_descriptor() const { return others_.get(); }
    /// Takes the next of those, or returns 0.
    int take_other() const;

    /// If the signal is waiting, it does what it does by default. For SIGTSTP, this returns after
    /// `fg`.
    static void yield_to(int signal);
    /// From now on, a fatal signal kills at once.
    static void unblock();

private:
    FileDescriptor fatal_;
    FileDescriptor others_;
};

}  // namespace arcade
