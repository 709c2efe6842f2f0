#include "tui/session/watchdog.hpp"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <poll.h>

namespace arcade {
namespace {

/// How long the main thread gets to clean up after a fatal signal. This is twice the time that it
/// takes to let go of a robot that has hung.
constexpr int time_to_tidy_up_ms = 1200;
/// How much longer the main thread gets once its output is being discarded. Together with
/// time_to_tidy_up_ms, this keeps the promise that a signal ends the program within 2 s.
constexpr int time_without_output_ms = 600;

/// How long a crash waits for the robot to be parked. A robot that responds needs far less.
constexpr int time_after_crash_ms = 500;

/// The running watchdog, or nullptr. It is global because a signal handler can reach only globals.
std::atomic<Watchdog*> running_watchdog;

/// Frees a thread that is stuck writing to a stalled terminal: its write starts again, and now
/// goes to /dev/null. It can then record the game on its way out, as usual.
void discard_output(pthread_t writer) {
    const FileDescriptor null_device(open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (!null_device.is_open()) return;
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(null_device.get(), stream);
    Signals::restart_system_call(writer);
}

}  // namespace

Watchdog::Watchdog(const Signals& signals, Robots& robots)
    : robots_(robots), thread_(&Watchdog::watch, this, signals.fatal_descriptor()) {
    running_watchdog = this;
}

Watchdog::~Watchdog() {
    running_watchdog = nullptr;
    eventfd_write(quit_event_.get(), 1);
    thread_.join();
}

void Watchdog::set_terminal_restorer(void (*action)()) {
    const std::scoped_lock lock(mutex_);  // The previous function may be running.
    restore_terminal_ = action;
}

void Watchdog::set_robot_parker(std::function<void()> park) {
    const std::scoped_lock lock(mutex_);
    park_robot_ = std::move(park);
}

void Watchdog::handle_crash() {
    const Watchdog* watchdog = running_watchdog;
    if (watchdog == nullptr) return;
    eventfd_write(watchdog->crash_event_.get(), 1);
    pollfd parked{.fd = watchdog->parked_event_.get(), .events = POLLIN};
    poll(&parked, 1, time_after_crash_ms);
    if (const auto action = watchdog->restore_terminal_.load()) action();
}

void Watchdog::watch(int fatal_descriptor) {
    enum { quit, crash, fatal, count };  // These are the indices of the descriptors in `files`.
    std::array<pollfd, count> files{};
    files[quit] = {.fd = quit_event_.get(), .events = POLLIN};
    files[crash] = {.fd = crash_event_.get(), .events = POLLIN};
    files[fatal] = {.fd = fatal_descriptor, .events = POLLIN};
    constexpr int no_timeout = -1;
    while (poll(files.data(), files.size(), no_timeout) <= 0) continue;
    if (files[quit].revents != 0) return;
    if (files[crash].revents != 0) return park_after_crash();
    handle_fatal_signal();
}

void Watchdog::park_after_crash() {
    // The crashed thread may hold a lock that is needed here. If so, handle_crash() times out.
    robots_.park();
    if (const std::scoped_lock lock(mutex_); park_robot_) park_robot_();
    eventfd_write(parked_event_.get(), 1);
}

void Watchdog::handle_fatal_signal() {
    pollfd quit{.fd = quit_event_.get(), .events = POLLIN};
    robots_.halt();
    std::signal(SIGTTOU, SIG_IGN);  // In the background, restoring the terminal would stop us.
    if (poll(&quit, 1, time_to_tidy_up_ms) > 0) return;

    if (const std::scoped_lock lock(mutex_); restore_terminal_ != nullptr)
        restore_terminal_.load()();
    discard_output(main_thread_);
    if (poll(&quit, 1, time_without_output_ms) > 0) return;
    Signals::unblock_fatal_signals();
}

}  // namespace arcade
