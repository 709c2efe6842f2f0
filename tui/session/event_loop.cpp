#include "tui/session/event_loop.hpp"

#include <array>
#include <csignal>

#include "tui/errors.hpp"

namespace arcade {
namespace {

/// Returns the timeout to give poll() for this deadline. A timeout of -1 means no limit.
int milliseconds_until(Deadline deadline, Time now) {
    if (!deadline) return -1;
    return std::max(std::chrono::ceil<Milliseconds>(*deadline - now), 0ms).count();
}

/// Returns true if the shell is running this process as a background job.
bool is_in_background() {
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/// Throws Interrupted if a signal that must end the program is pending.
void throw_if_interrupted() {
    const int signal = Signals::fatal_signal();
    if (signal == 0) return;
    // In the background, restoring the terminal would raise SIGTTOU and stop us.
    std::signal(SIGTTOU, SIG_IGN);
    throw Interrupted{signal};
}

}  // namespace

EventLoop::EventLoop(Session& session, const Signals& signals)
    : session_(session),
      signals_(signals),
      lost_output_signal_(isatty(STDOUT_FILENO) ? SIGHUP : SIGPIPE),
      watchdog_(signals, session.robots()) {}

bool EventLoop::wait(pollfd file, Deadline deadline) {
    // These are the indices of the descriptors in `files`.
    enum { requested, output, fatal, terminal, robot, log, count };
    Output& robot_log = session_.robot_log().output();
    robot_log.write_what_fits();
    std::array<pollfd, count> files{};
    files[requested] = file;
    // Even with no events asked for, poll reports a closed pipe or a terminal that has hung up.
    files[output] = {.fd = STDOUT_FILENO, .events = 0};
    files[fatal] = {.fd = signals_.fatal_descriptor(), .events = POLLIN};
    files[terminal] = {.fd = signals_.terminal_signal_descriptor(), .events = POLLIN};
    files[robot] = {.fd = session_.robots().update_descriptor(), .events = POLLIN};
    files[log] = robot_log.poll_request();

    const Deadline due = earliest({deadline, session_.robots().due()});
    poll(files.data(), files.size(), milliseconds_until(due, session_.now()));
    const bool signalled = files[fatal].revents != 0 || files[terminal].revents != 0;
    if (signalled) check_signals();
    if (files[output].revents != 0) throw Interrupted{lost_output_signal_};
    session_.robots().update();
    return files[requested].revents != 0 && !signalled;
}

void EventLoop::wait_for_finch() {
    while (session_.robots().is_busy()) wait(no_file);
}

void EventLoop::flush(Output& output) {
    output.write_what_fits();
    while (output.unwritten_size() > 0) {
        wait(output.poll_request());
        output.write_what_fits();
    }
}

void EventLoop::check_signals() {
    throw_if_interrupted();
    while (const int signal = signals_.take_terminal_signal()) {
        if (signal == SIGTSTP) suspend();
        if (signal == SIGCONT) resume();  // After `kill -STOP`, the shell has reset the modes.
        if (signal == SIGWINCH) hooks.resize();
    }
}

void EventLoop::suspend() {
    // Make the signal pending again now. A SIGCONT that comes while we tidy up then cancels it.
    std::raise(SIGTSTP);
    // The robot comes first, because it may be moving.
    session_.finch().suspend();
    hooks.suspend();
    session_.robot_log().output().write_what_fits();
    throw_if_interrupted();                  // A stopped process could not obey a fatal signal.
    Signals::allow_default_action(SIGTSTP);  // The process stops here until `fg`.
    resume();
}

void EventLoop::resume() {
    // `bg` and `kill %1` both wake us in the background, where the terminal is not ours to take.
    throw_if_interrupted();
    while (!session_.options().headless && is_in_background()) {
        session_.finch().suspend();
        std::raise(SIGSTOP);
        throw_if_interrupted();
    }
    hooks.resume();
    session_.finch().resume();
}

}  // namespace arcade
