#include "tui/session/signals.hpp"

#include <csignal>
#include <initializer_list>

#include <sys/signalfd.h>

namespace arcade {
namespace {

/// Never runs, as its signals are blocked. With a handler in place, ncurses installs none of its
/// own, and does not throw away a waiting SIGTSTP each time that it draws.
void placeholder(int /*signal*/) {}

int block_signals() {
    sigset_t set;
    sigemptyset(&set);
    const auto handled = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP, SIGWINCH};
    for (const int signal : handled) sigaddset(&set, signal);
    pthread_sigmask(SIG_BLOCK, &set, nullptr);
    for (const int signal : handled) std::signal(signal, placeholder);
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then a failed write, like a full disk.
    return signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
}

}  // namespace

Signals::Signals() : file_(block_signals()) {}

int Signals::take() const {
    signalfd_siginfo info{};
    if (read(file_.get(), &info, sizeof info) != sizeof info) return 0;
    return static_cast<int>(info.ssi_signo);
}

void Signals::yield_to(int signal) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, signal);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
    pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
    pthread_sigmask(SIG_BLOCK, &set, nullptr);
    std::signal(signal, placeholder);
}

}  // namespace arcade
