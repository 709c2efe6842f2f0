#include "tests/support/sandbox.hpp"

#include <csignal>
#include <ctime>
#include <fstream>
#include <sstream>
#include <utility>

#include <fcntl.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include "test_paths.hpp"

namespace arcade::test {
namespace {

/// Returns the folder for sandboxes. The program syncs each file that it writes, so the tests are
/// much quicker in /dev/shm, which is in memory. $TMPDIR is not used, as its path may need quotes.
std::filesystem::path scratch_folder() {
    constexpr std::uint64_t bytes_needed = 256 << 20;
    struct statvfs memory {};
    const bool is_usable = statvfs("/dev/shm", &memory) == 0 && (memory.f_flag & ST_NOEXEC) == 0 &&
                           std::uint64_t{memory.f_bavail} * memory.f_frsize > bytes_needed;
    return is_usable ? "/dev/shm" : "/tmp";
}

/// A folder with links to the checkout and to the build. Each test program makes one.
struct Links : Sandbox {
    Links() {
        std::filesystem::create_directory_symlink(SOURCE_DIR, path() / "source");
        std::filesystem::create_directory_symlink(BINARY_DIR, path() / "build");
    }
};

const std::filesystem::path& links_folder() {
    static const Links links;
    return links.path();
}

/// Returns a time zone in which it is now about noon. The date then cannot change during a test,
/// so two runs of `--daily` always get the same puzzle.
std::string time_zone_at_noon() {
    static const std::time_t utc_hour = std::time(nullptr) / 3600 % 24;
    return "NOON" + std::to_string(utc_hour - 12);
}

/// Returns the commands that start every script. They keep the script away from the user's own
/// files, tmux and settings, from the system's D-Bus and sound card, and from the console's mouse
/// daemon, whose library also leaks memory.
std::string script_prelude() {
    return "export SOURCE=" + source_folder().string() + " BUILD=" + build_folder().string() +
           " TZ=" + time_zone_at_noon() + R"(
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME TMUX NO_COLOR LANG LINES COLUMNS
export NCURSES_GPM_TERMS=none DBUS_SYSTEM_BUS_ADDRESS=unix:path=bus ALSA_CONFIG_PATH=$PWD/alsa.conf
export HOME=$PWD XDG_CONFIG_DIRS=$PWD/room LC_ALL=C.UTF-8 PYTHONDONTWRITEBYTECODE=1
export DATA=$SOURCE/tests/data PATH=$BUILD:$SOURCE/tests/tools:$PATH
)";
}

}  // namespace

std::filesystem::path source_folder() {
    return links_folder() / "source";
}

std::filesystem::path build_folder() {
    return links_folder() / "build";
}

Sandbox::Sandbox() : Sandbox(scratch_folder()) {}

Sandbox Sandbox::on_other_file_system() {
    return Sandbox(scratch_folder() == "/tmp" ? "/dev/shm" : "/tmp");
}

Sandbox::Sandbox(const std::filesystem::path& parent) {
    std::string name = parent / "finch-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
    path_ = name;
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

std::string Sandbox::read(const std::filesystem::path& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(path_ / name).rdbuf();
    return bytes.str();
}

void Sandbox::write(const std::filesystem::path& name, const std::string& bytes) const {
    create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name) << bytes;
}

Finished Sandbox::run(const std::string& script, const std::string& input) const {
    Process process(*this, script);
    process.type(input);
    return process.finish();
}

Process::Process(const Sandbox& home, const std::string& script, Role role) : home_(home) {
    static int started = 0;
    name_ = ".process" + std::to_string(++started);
    const std::string whole =
        "exec >" + name_ + ".out 2>" + name_ + ".err\n" + script_prelude() + script;
    // The test keeps the reading end open too, so that writing to a script that has exited does
    // not raise SIGPIPE.
    if (pipe2(input_pipe_.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    pid_ = fork();
    // Tests send signals to pid(), and a signal sent to -1 goes to every process of the user's.
    if (pid_ < 0) throw std::runtime_error("cannot start a process");
    if (pid_ == 0) {
        setsid();
        // Tests run under nohup or `&` inherit ignored signals, which the program would respect.
        for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
        dup2(input_pipe_[0], STDIN_FILENO);
        if (chdir(home.path().c_str()) == 0) execlp("bash", "bash", "-c", whole.c_str(), nullptr);
        _exit(127);
    }
    fcntl(input_pipe_[1], F_SETFL, O_NONBLOCK);
    if (role == Role::under_test) watched_.emplace([this] { return has_exited(); });
}

Process::~Process() {
    close_input();
    close(input_pipe_[0]);
    if (is_reaped_) return;
    kill(-pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
}

void Process::type(const std::string& text) const {
    std::string_view unsent = text;
    eventually([&] {
        const ssize_t count = write(input_pipe_[1], unsent.data(), unsent.size());
        if (count > 0) unsent.remove_prefix(count);
        return unsent.empty() || has_exited();
    });
}

Finished Process::wait() {
    watched_.emplace([this] { return has_exited(); });
    if (!eventually([this] { return has_exited(); }))
        throw std::runtime_error("the process did not end:\n" + output());
    watched_.reset();
    waitpid(pid_, &wait_status_, 0);
    is_reaped_ = true;
    const int status = killed_by() != 0 ? 128 + killed_by() : WEXITSTATUS(wait_status_);
    return {status, output(), home_.read(name_ + ".err")};
}

Finished Process::finish() {
    close_input();
    return wait();
}

int Process::killed_by() const {
    return WIFSIGNALED(wait_status_) ? WTERMSIG(wait_status_) : 0;
}

bool Process::has_exited() const {
    siginfo_t child{};
    // WNOWAIT leaves the exit status for wait() to collect.
    return waitid(P_PID, pid_, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid == pid_;
}

void Process::close_input() {
    if (input_pipe_[1] >= 0) close(std::exchange(input_pipe_[1], -1));
}

}  // namespace arcade::test
