#include "tui/session/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <span>

#include <sys/signalfd.h>

namespace arcade {
namespace {

/// The signals that end the program, once it has cleaned up.
constexpr std::array fatal_signals{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                   SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
/// The signals for Ctrl-Z, for `fg`, and for a change in the size of the terminal.
constexpr std::array terminal_signals{SIGTSTP, SIGCONT, SIGWINCH};
/// The signals that mean that the program has crashed.
constexpr std::array crash_signals{SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS};

/// A signal handler that does nothing. With any handler in place, ncurses installs none of its own,
/// and does not throw away a pending SIGTSTP each time that it draws.
void do_nothing(int /*signal*/) {}

/// Returns the set of these signals that the program may handle. It leaves out any that the parent
/// process set to be ignored, as nohup does with SIGHUP. SIGCONT and SIGWINCH only report a change,
/// so they are always handled.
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

/// Blocks those of the signals that the program may handle, and returns them as a set.
sigset_t block(std::span<const int> signals) {
    const sigset_t set = handled_among(signals);
    pthread_sigmask(SIG_BLOCK, &set, nullptr);
    set_handlers(set, do_nothing);
    return set;
}

/// Unblocks the signals and restores their default actions. Ignored signals stay ignored.
void restore_default(std::span<const int> signals) {
    const sigset_t set = handled_among(signals);
    set_handlers(set, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
}

/// The function that was given to Signals::on_crash().
std::atomic<void (*)()> crash_action;

/// Calls crash_action, and then lets the signal kill the process.
void handle_crash(int signal, siginfo_t* info, void* /*context*/) {
    // A signal that was sent with kill can land on any thread, even one that has to park the robot.
    // That thread has not crashed, so it passes the signal to the main thread and carries on.
    const bool is_main_thread = gettid() == getpid();
    if (info->si_code == SI_USER && !is_main_thread) {
        tgkill(getpid(), getpid(), signal);
        return;
    }
    std::signal(signal, SIG_DFL);
    crash_action.load()();
    std::raise(signal);
}

/// Returns a new descriptor that is readable while any signal in the set is pending.
int descriptor_for(const sigset_t& set) {
    return signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
}

}  // namespace

Signals::Signals()
    : fatal_(descriptor_for(block(fatal_signals))),
      terminal_(descriptor_for(block(terminal_signals))) {}

int Signals::fatal_signal() {
    sigset_t pending;
    sigpending(&pending);
    for (const int signal : fatal_signals) {
        if (sigismember(&pending, signal) == 1) return signal;
    }
    return 0;
}

int Signals::take_terminal_signal() const {
    signalfd_siginfo info{};
    if (read(terminal_.get(), &info, sizeof info) != sizeof info) return 0;
    return static_cast<int>(info.ssi_signo);
}

void Signals::allow_default_action(int signal) {
    restore_default({&signal, 1});
    block({&signal, 1});
}

void Signals::unblock_fatal_signals() {
    restore_default(fatal_signals);
}

void Signals::on_crash(void (*action)()) {
    crash_action = action;
    // The handler has a stack of its own, in case the crash is an overflow of the usual one.
    constexpr std::size_t stack_bytes = 1 << 16;
    static std::array<char, stack_bytes> memory;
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
