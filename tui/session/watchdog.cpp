#include "tui/session/watchdog.hpp"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>

namespace arcade {
namespace {

/// Twice what it takes to let go of a robot that has hung.
constexpr int time_to_tidy_up_ms = 1200;
/// The two together keep the promise that a signal ends the program within 2 s.
constexpr int time_without_output_ms = 600;

/// Frees a thread that is stuck writing to a stalled terminal: its write starts again, and now
/// goes to /dev/null. It can then record the game on its way out, as usual.
void discard_output(pthread_t writer) {
    const FileDescriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (!nowhere.is_open()) return;
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere.get(), stream);
    Signals::restart_system_call(writer);
}

}  // namespace

Watchdog::Watchdog(const Signals& signals, std::function<void()> stop_robot)
    : stop_robot_(std::move(stop_robot)),
      dismissed_(eventfd(0, EFD_CLOEXEC)),
      thread_(&Watchdog::watch, this, signals.fatal_descriptor()) {}

Watchdog::~Watchdog() {
    eventfd_write(dismissed_.get(), 1);
    thread_.join();
}

void Watchdog::set_last_resort(std::function<void()> action) {
    const std::scoped_lock lock(mutex_);
    last_resort_ = std::move(action);
}

void Watchdog::watch(int fatal_descriptor) {
    std::array<pollfd, 2> files{{{dismissed_.get(), POLLIN, 0}, {fatal_descriptor, POLLIN, 0}}};
    while (poll(files.data(), files.size(), -1) <= 0) continue;
    pollfd& dismissal = files.front();
    if (dismissal.revents != 0) return;

    stop_robot_();
    std::signal(SIGTTOU, SIG_IGN);  // In the background, restoring the terminal would stop us.
    if (poll(&dismissal, 1, time_to_tidy_up_ms) > 0) return;

    if (const std::scoped_lock lock(mutex_); last_resort_) last_resort_();
    discard_output(main_thread_);
    if (poll(&dismissal, 1, time_without_output_ms) > 0) return;
    Signals::unblock();
}

}  // namespace arcade
