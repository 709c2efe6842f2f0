#include "tui/session/signals.hpp"

#include <array>
#include <csignal>
#include <span>

#include <sys/signalfd.h>

namespace arcade {
namespace {

constexpr std::array fatal_signals{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                   SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
constexpr std::array other_signals{SIGTSTP, SIGCONT, SIGWINCH};

/// Never runs, as its signals are blocked. With a handler in place, ncurses installs none of its
/// own, and does not throw away a waiting SIGTSTP each time that it draws.
void placeholder(int /*signal*/) {}

sigset_t set_of(std::span<const int> signals) {
    sigset_t set;
    sigemptyset(&set);
    for (const int signal : signals) sigaddset(&set, signal);
    return set;
}

sigset_t block(std::span<const int> signals) {
    const sigset_t set = set_of(signals);
    pthread_sigmask(SIG_BLOCK, &set, nullptr);
    for (const int signal : signals) std::signal(signal, placeholder);
    return set;
}

void restore_default(std::span<const int> signals) {
    for (const int signal : signals) std::signal(signal, SIG_DFL);
    const sigset_t set = set_of(signals);
    pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
}

int descriptor_for(const sigset_t& set) {
    return signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
}

}  // namespace

Signals::Signals()
    : fatal_(descriptor_for(block(fatal_signals))), others_(descriptor_for(block(other_signals))) {}

int Signals::fatal_signal() {
    sigset_t waiting;
    sigpending(&waiting);
    for (const int signal : fatal_signals) {
        if (sigismember(&waiting, signal) == 1) return signal;
    }
    return 0;
}

int Signals::take_other() const {
    signalfd_siginfo info{};
    if (read(others_.get(), &info, sizeof info) != sizeof info) return 0;
    return static_cast<int>(info.ssi_signo);
}

void Signals::yield_to(int signal) {
    restore_default({&signal, 1});
    block({&signal, 1});
}

void Signals::unblock() {
    restore_default(fatal_signals);
}

}  // namespace arcade
