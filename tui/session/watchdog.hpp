// A thread that acts on a fatal signal or a crash even if the main thread is stuck, as it can be on
// a stalled terminal or a dead network folder. Until one comes, it sleeps.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

#include <sys/eventfd.h>

#include "tui/session/robots.hpp"
#include "tui/session/signals.hpp"

namespace arcade {

/// After a fatal signal it takes these steps, until the main thread destroys it:
/// 1. It stops the robot, and waits for the main thread to tidy up.
/// 2. It calls the last resort, sends all further output to /dev/null, and waits again.
/// 3. It unblocks the signal, which kills the program.
class Watchdog {
public:
    Watchdog(const Signals& signals, Robots& robots);
    ~Watchdog();

    /// The action restores the terminal when the main thread cannot.
    /// It must be safe in a signal handler.
    void set_last_resort(void (*action)());
    /// For a robot that the main thread drives itself. It is called if that thread crashes.
    void set_robot_parker(std::function<void()> park);

    /// For the signal handler of a crash. It has the robot parked by threads that are still
    /// sound, waits a short time for that, and calls the last resort.
    static void handle_crash();

private:
    void watch(int fatal_descriptor);
    void park_after_crash();
    void see_signal_through();

    Robots& robots_;
    const pthread_t main_thread_ = pthread_self();
    const FileDescriptor dismissed_{eventfd(0, EFD_CLOEXEC)};
    const FileDescriptor crashed_{eventfd(0, EFD_CLOEXEC)};
    const FileDescriptor parked_{eventfd(0, EFD_CLOEXEC)};
    std::mutex mutex_;
    std::atomic<void (*)()> last_resort_ = nullptr;
    std::function<void()> park_;
    std::thread thread_;
};

}  // namespace arcade
