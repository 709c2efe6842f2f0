// A thread that acts on a fatal signal even if the main thread is stuck, as it can be on a stalled
// terminal or a dead network folder. Until one comes, it sleeps.
#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include "tui/session/signals.hpp"

namespace arcade {

/// After a fatal signal it takes these steps, until the main thread destroys it:
/// 1. It stops the robot, and waits for the main thread to tidy up.
/// 2. It calls the last resort, sends all further output to /dev/null, and waits again.
/// 3. It unblocks the signal, which kills the program.
class Watchdog {
public:
    /// Both functions are called on the watchdog's thread, and must not wait for anything.
    Watchdog(const Signals& signals, std::function<void()> stop_robot);
    ~Watchdog();

    /// The action restores the terminal when the main thread is too stuck to do so.
    void set_last_resort(std::function<void()> action);

private:
    void watch(int fatal_descriptor);

    const std::function<void()> stop_robot_;
    const pthread_t main_thread_ = pthread_self();
    const FileDescriptor dismissed_;
    std::mutex mutex_;
    std::function<void()> last_resort_;
    std::thread thread_;
};

}  // namespace arcade
