#include "tui/session/session.hpp"

#include <csignal>
#include <random>
#include <utility>

#include "tui/errors.hpp"
#include "tui/storage/history.hpp"

namespace arcade {
namespace {

/// Seeds are shown on screen, so those that we choose are short enough to type.
constexpr std::uint64_t seed_limit = 1'000'000'000;

int milliseconds_until(Deadline deadline) {
    if (!deadline) return -1;
    return std::max(std::chrono::ceil<Milliseconds>(*deadline - RealClock().now()), 0ms).count();
}

}  // namespace

Session::Session(Options options, FinchMode mode, const Signals& signals)
    : warn(complain),
      options_(std::move(options)),
      signals_(signals),
      seed_(options_.seed ? *options_.seed : std::random_device()() % seed_limit),
      lost_output_signal_(isatty(STDOUT_FILENO) ? SIGHUP : SIGPIPE),
      keeps_history_(options_.history && isatty(STDIN_FILENO)),
      robot_log_(options_.robot_log),
      robots_(mode, options_.limits, options_.headless, clock_, robot_log_) {
    if (mode != FinchMode::usb) return;
    wait_for_finch();
    if (const auto problem = finch().status().problem) throw robot::RobotError(*problem);
}

std::uint64_t Session::next_seed() {
    return std::exchange(seed_, Random(~seed_).next() % seed_limit);
}

bool Session::wait(pollfd file, Deadline deadline) {
    robot_log_.flush();
    // Asked for no events, standard output still tells when its reader or its terminal has gone.
    std::array<pollfd, 4> files{file,
                                {STDOUT_FILENO, 0, 0},
                                {signals_.descriptor(), POLLIN, 0},
                                {robots_.news(), POLLIN, 0}};
    poll(files.data(), files.size(), milliseconds_until(earliest({deadline, robots_.due()})));
    if (files[2].revents != 0) check_signals();
    if (files[1].revents != 0) stop_for(lost_output_signal_);
    robots_.update();
    return files[0].revents != 0 && files[2].revents == 0;
}

void Session::wait_for_finch() {
    while (finch().status().busy) wait_until({});
}

void Session::check_signals() {
    while (const int signal = signals_.take()) {
        if (signal == SIGWINCH) {
            hooks.resize();
        } else {
            stop_for(signal);
        }
    }
}

/// The robot first, as it may be moving. Then the terminal. Then the signal has its way.
void Session::stop_for(int signal) {
    finch().rest();
    if (signal != SIGTSTP) throw Interrupted{signal};
    hooks.suspend();
    robot_log_.flush();
    Signals::yield_to(SIGTSTP);
    // `kill %1` wakes us in the background, where taking up the terminal would stop us again.
    while (const int next = signals_.take()) {
        if (next != SIGTSTP && next != SIGWINCH) throw Interrupted{next};
    }
    hooks.resume();
    finch().wake();
}

void Session::keep(const std::function<void()>& change) {
    if (!keeps_history_) return;
    try {
        change();
    } catch (const FileError& error) {
        if (!std::exchange(warned_, true)) {
            warn(std::string("Scores and autosaves are not being kept: ") + error.what());
        }
    }
}

void Session::record(const Record& record) {
    keep([&] { append_history(history_path(), record); });
}

void Session::close() {
    finch().rest();
    robot_log_.flush();
}

void complain(const std::string& message) {
    write_all(STDERR_FILENO, "finch-arcade: " + message + '\n');
}

}  // namespace arcade
