#include "tui/session/watchdog.hpp"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <poll.h>

namespace arcade {
namespace {

/// Twice what it takes to let go of a robot that has hung.
constexpr int time_to_tidy_up_ms = 1200;
/// The two together keep the promise that a signal ends the program within 2 s.
constexpr int time_without_output_ms = 600;

/// Time to park a robot that answers, several times over.
constexpr int time_after_crash_ms = 500;

/// A signal handler can reach only globals.
std::atomic<Watchdog*> watchdog_on_duty;

/// Frees a thread that is stuck writing to a stalled terminal: its write starts again, and now
/// goes to /dev/null. It can then record the game on its way out, as usual.
void discard_output(pthread_t writer) {
    const FileDescriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (!nowhere.is_open()) return;
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere.get(), stream);
    Signals::restart_system_call(writer);
}

}  // namespace

Watchdog::Watchdog(const Signals& signals, Robots& robots)
    : robots_(robots), thread_(&Watchdog::watch, this, signals.fatal_descriptor()) {
    watchdog_on_duty = this;
}

Watchdog::~Watchdog() {
    watchdog_on_duty = nullptr;
    eventfd_write(dismissed_.get(), 1);
    thread_.join();
}

void Watchdog::set_last_resort(void (*action)()) {
    const std::scoped_lock lock(mutex_);  // The old one may be running.
    last_resort_ = action;
}

void Watchdog::set_robot_parker(std::function<void()> park) {
    const std::scoped_lock lock(mutex_);
    park_ = std::move(park);
}

void Watchdog::handle_crash() {
    const Watchdog* watchdog = watchdog_on_duty;
    if (watchdog == nullptr) return;
    eventfd_write(watchdog->crashed_.get(), 1);
    pollfd parked{watchdog->parked_.get(), POLLIN, 0};
    poll(&parked, 1, time_after_crash_ms);
    if (const auto action = watchdog->last_resort_.load()) action();
}

void Watchdog::watch(int fatal_descriptor) {
    std::array<pollfd, 3> files{{{dismissed_.get(), POLLIN, 0},
                                 {crashed_.get(), POLLIN, 0},
                                 {fatal_descriptor, POLLIN, 0}}};
    while (poll(files.data(), files.size(), -1) <= 0) continue;
    if (files[0].revents != 0) return;
    if (files[1].revents != 0) return park_after_crash();
    see_signal_through();
}

/// The thread that crashed may hold a lock that this needs. Then the handler's wait runs out.
void Watchdog::park_after_crash() {
    robots_.park();
    if (const std::scoped_lock lock(mutex_); park_) park_();
    eventfd_write(parked_.get(), 1);
}

void Watchdog::see_signal_through() {
    pollfd dismissal{dismissed_.get(), POLLIN, 0};
    robots_.halt();
    std::signal(SIGTTOU, SIG_IGN);  // In the background, restoring the terminal would stop us.
    if (poll(&dismissal, 1, time_to_tidy_up_ms) > 0) return;

    if (const std::scoped_lock lock(mutex_); last_resort_ != nullptr) last_resort_.load()();
    discard_output(main_thread_);
    if (poll(&dismissal, 1, time_without_output_ms) > 0) return;
    Signals::unblock();
}

}  // namespace arcade
