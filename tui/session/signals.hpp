// Signals as something to poll for, so that they are dealt with at a moment of our choosing.
#pragma once

#include "tui/storage/file_descriptor.hpp"

namespace arcade {

/// Make this before any thread starts: threads inherit the blocking.
class Signals {
public:
    Signals();

    int descriptor() const { return file_.get(); }
    /// The next signal that has arrived, or 0. Never waits.
    int take() const;

    /// Lets the signal do what it does by default. For SIGTSTP, this returns after `fg`.
    static void yield_to(int signal);

private:
    FileDescriptor file_;
};

}  // namespace arcade
