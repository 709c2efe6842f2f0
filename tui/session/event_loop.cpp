#include "tui/session/event_loop.hpp"

#include <csignal>

#include "tui/errors.hpp"

namespace arcade {
namespace {

int milliseconds_until(Deadline deadline) {
    if (!deadline) return -1;
    return std::max(std::chrono::ceil<Milliseconds>(*deadline - RealClock().now()), 0ms).count();
}

}  // namespace

EventLoop::EventLoop(Session& session, const Signals& signals)
    : session_(session),
      signals_(signals),
      lost_output_signal_(isatty(STDOUT_FILENO) ? SIGHUP : SIGPIPE) {}

bool EventLoop::wait(pollfd file, Deadline deadline) {
    session_.robot_log().flush();
    // Asked for no events, standard output still tells when its reader or its terminal has gone.
    std::array<pollfd, 4> files{file,
                                {STDOUT_FILENO, 0, 0},
                                {signals_.descriptor(), POLLIN, 0},
                                {session_.robots().news(), POLLIN, 0}};
    poll(files.data(), files.size(),
         milliseconds_until(earliest({deadline, session_.robots().due()})));
    if (files[2].revents != 0) check_signals();
    if (files[1].revents != 0) stop_for(lost_output_signal_);
    session_.robots().update();
    return files[0].revents != 0 && files[2].revents == 0;
}

void EventLoop::wait_for_finch() {
    while (session_.finch().status().busy) wait_until({});
}

void EventLoop::check_signals() {
    while (const int signal = signals_.take()) {
        if (signal == SIGWINCH) {
            hooks.resize();
        } else {
            stop_for(signal);
        }
    }
}

/// The robot first, as it may be moving. Then the terminal. Then the signal has its way.
void EventLoop::stop_for(int signal) {
    session_.finch().rest();
    if (signal != SIGTSTP) throw Interrupted{signal};
    hooks.suspend();
    session_.robot_log().flush();
    Signals::yield_to(SIGTSTP);
    // `kill %1` wakes us in the background, where taking up the terminal would stop us again.
    while (const int next = signals_.take()) {
        if (next != SIGTSTP && next != SIGWINCH) throw Interrupted{next};
    }
    hooks.resume();
    session_.finch().wake();
}

}  // namespace arcade
