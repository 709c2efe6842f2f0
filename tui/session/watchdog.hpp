// A thread that stops the robot and restores the terminal after a fatal signal or a crash. It works
// even if the main thread is stuck, as it can be on a stalled terminal or a dead network folder.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

#include <sys/eventfd.h>

#include "tui/session/robots.hpp"
#include "tui/session/signals.hpp"

namespace arcade {

/// A background thread that stops the robot after a crash or a fatal signal, such as SIGINT, even
/// if the main thread is stuck. If the program has not shut down 1.2 s after the signal, the
/// watchdog restores the terminal and discards further output. After 0.6 s more, it lets the signal
/// kill the program.
class Watchdog {
public:
    /// Starts the watchdog's thread, which stops the robot after a crash or a fatal signal. If the
    /// program is slow to exit after a fatal signal, that thread also restores the terminal. Call
    /// this on the main thread. `robots` must outlive the watchdog.
    Watchdog(const Signals& signals, Robots& robots);
    /// Tells the watchdog's thread to finish, and waits for it.
    ~Watchdog();

    /// Sets the function that restores the terminal if the main thread cannot. The function must be
    /// safe to call in a signal handler. Pass nullptr to remove it.
    void set_terminal_restorer(void (*action)());
    /// Sets a function that stops a robot which the main thread drives directly. The watchdog calls
    /// it if the main thread crashes. Pass an empty function to remove it.
    void set_robot_parker(std::function<void()> park);

    /// Asks the watchdog's thread to stop the robot, waits briefly for that, and restores the
    /// terminal. Call this from the signal handler for a crash.
    static void handle_crash();

private:
    /// Runs on the watchdog's thread. Sleeps until a fatal signal, a crash or the destructor wakes
    /// it, deals with that one event, and returns. `fatal_descriptor` becomes readable on a fatal
    /// signal.
    void watch(int fatal_descriptor);
    /// Stops and disconnects the robot after a crash. Runs on the watchdog's thread, and then wakes
    /// the crashed thread, which is waiting in handle_crash().
    void park_after_crash();
    /// Stops the robot after a fatal signal such as SIGINT, and then waits for the program to shut
    /// down. If it is still running after 1.2 s, restores the terminal and discards further output.
    /// After another 0.6 s, lets the signal kill the process.
    void handle_fatal_signal();

    /// The object that manages the real and simulated robots. The watchdog uses it to stop the real
    /// robot after a crash or a fatal signal.
    Robots& robots_;
    /// The program's main thread, which may have to be woken from a blocked write after a fatal
    /// signal.
    const pthread_t main_thread_ = pthread_self();
    /// An eventfd to which the destructor writes, to make the watchdog's thread finish.
    const FileDescriptor quit_event_{eventfd(0, EFD_CLOEXEC)};
    /// An eventfd to which handle_crash() writes, to wake the watchdog's thread.
    const FileDescriptor crash_event_{eventfd(0, EFD_CLOEXEC)};
    /// An eventfd to which the watchdog's thread writes once it has stopped the robot in a crash.
    const FileDescriptor parked_event_{eventfd(0, EFD_CLOEXEC)};
    /// The lock for the callbacks `restore_terminal_` and `park_robot_`. The watchdog's thread
    /// holds it while calling either one, so that no other thread can replace a callback that is
    /// running.
    std::mutex mutex_;
    /// The function that restores the terminal, or nullptr. It is atomic because the crash handler
    /// reads it, and a signal handler cannot take a lock.
    std::atomic<void (*)()> restore_terminal_ = nullptr;
    /// The function that stops the robot after a crash, when the main thread is driving the robot
    /// itself, as `robot check` does. It is empty at other times.
    std::function<void()> park_robot_;
    /// The background thread, which sleeps until a crash, a fatal signal or the destructor wakes
    /// it.
    std::thread thread_;
};

}  // namespace arcade
