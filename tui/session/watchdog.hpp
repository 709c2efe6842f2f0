// A thread that acts on a fatal signal even if the main thread is stuck, as it can be on a stalled
// terminal or a dead network folder. Until one comes, it sleeps.
#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include "tui/session/signals.hpp"

namespace arcade {

/// It stops the robot at once. Then it gives the main thread a moment to tidy up and to destroy
/// the watchdog, and if that does not happen, lets the signal kill the program.
class Watchdog {
public:
    /// Both functions are called on the watchdog's thread, and must not wait for anything.
    Watchdog(const Signals& signals, std::function<void()> stop_robot);
    ~Watchdog();

    /// What to put right if the main thread never gets to.
    void set_last_resort(std::function<void()> action);

private:
    void watch(int fatal_descriptor);

    const std::function<void()> stop_robot_;
    const FileDescriptor dismissed_;
    std::mutex mutex_;
    std::function<void()> last_resort_;
    std::thread thread_;
};

}  // namespace arcade
