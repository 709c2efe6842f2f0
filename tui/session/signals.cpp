#include "tui/session/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <span>

#include <sys/signalfd.h>

namespace arcade {
namespace {

constexpr std::array fatal_signals{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                   SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
constexpr std::array other_signals{SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array crash_signals{SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS};

/// With a handler in place, ncurses installs none of its own, and does not throw away a pending
/// SIGTSTP each time that it draws.
void do_nothing(int /*signal*/) {}

/// Those of the signals that we may handle. One that our parent set to be ignored, as nohup does
/// with SIGHUP, stays ignored. SIGCONT and SIGWINCH only bring news, so they are always handled.
sigset_t handled_among(std::span<const int> signals) {
    sigset_t set;
    sigemptyset(&set);
    for (const int signal : signals) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler != SIG_IGN || signal == SIGCONT || signal == SIGWINCH)
            sigaddset(&set, signal);
    }
    return set;
}

void set_handlers(const sigset_t& set, void (*handler)(int)) {
    for (int signal = 1; signal < NSIG; ++signal) {
        if (sigismember(&set, signal) == 1) std::signal(signal, handler);
    }
}

sigset_t block(std::span<const int> signals) {
    const sigset_t set = handled_among(signals);
    pthread_sigmask(SIG_BLOCK, &set, nullptr);
    set_handlers(set, do_nothing);
    return set;
}

void restore_default(std::span<const int> signals) {
    const sigset_t set = handled_among(signals);
    set_handlers(set, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
}

std::atomic<void (*)()> crash_action;

void handle_crash(int signal, siginfo_t* info, void* /*context*/) {
    // One that was sent with kill can land on any thread, even one that has to park the robot. That
    // thread has not crashed, so it passes the signal to the main one, and carries on.
    if (info->si_code == SI_USER && gettid() != getpid()) {
        tgkill(getpid(), getpid(), signal);
        return;
    }
    std::signal(signal, SIG_DFL);
    crash_action.load()();
    std::raise(signal);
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

void Signals::on_crash(void (*action)()) {
    crash_action = action;
    // The handler has a stack of its own, in case the crash is an overflow of the usual one.
    static std::array<char, 1 << 16> memory;
    stack_t stack{};
    stack.ss_sp = memory.data();
    stack.ss_size = memory.size();
    sigaltstack(&stack, nullptr);

    struct sigaction handler {};
    handler.sa_sigaction = handle_crash;
    handler.sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK;
    sigfillset(&handler.sa_mask);
    for (const int signal : crash_signals) sigaction(signal, &handler, nullptr);
}

void Signals::restart_system_call(pthread_t thread) {
    std::signal(SIGURG, do_nothing);  // The program has no other use for this signal.
    pthread_kill(thread, SIGURG);
}

}  // namespace arcade
