#include "tests/support/sandbox.hpp"

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arcade::test {
namespace {

/// Nothing of the user's own is in reach: not their files, their tmux, their settings, the
/// system's D-Bus, a sound card, or the console's mouse daemon (whose library leaks, too).
constexpr const char* environment = R"(
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME TMUX NO_COLOR LANG LINES COLUMNS
export NCURSES_GPM_TERMS=none DBUS_SYSTEM_BUS_ADDRESS=unix:path=bus ALSA_CONFIG_PATH=$PWD/alsa.conf
export HOME=$PWD XDG_CONFIG_DIRS=$PWD/room LC_ALL=C.UTF-8 DATA=')" TEST_DATA "' SOURCE='" SOURCE_DIR
                                    "' PATH='" BINARY_DIR "':'" SOURCE_DIR "/tests/tools':$PATH\n";

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto limit = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(3ms);
    }
    return true;
}

std::vector<nlohmann::json> events(const std::string& lines, const std::string& event) {
    std::vector<nlohmann::json> found;
    std::istringstream stream(lines);
    for (std::string line; std::getline(stream, line) && !stream.eof();) {
        auto object = nlohmann::json::parse(line);
        if (event.empty() || object.at("event") == event) found.push_back(std::move(object));
    }
    return found;
}

nlohmann::json last_event(const std::string& lines, const std::string& event) {
    const auto found = events(lines, event);
    if (found.empty()) throw std::runtime_error("there is no " + event + " event in:\n" + lines);
    return found.back();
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

Process::Process(const Sandbox& home, const std::string& script) : home_(home) {
    static int started = 0;
    name_ = ".process" + std::to_string(++started);
    const std::string whole =
        "exec >" + name_ + ".out 2>" + name_ + ".err; exec < <(cat)" + environment + script;
    // A socket, because sending to one whose reader has gone need not raise SIGPIPE. The cat above
    // turns it into a true pipe.
    std::array<int, 2> ends{};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    pid_ = fork();
    // Tests send signals to pid(), and a signal sent to -1 goes to every process of the user's.
    if (pid_ < 0) throw std::runtime_error("cannot start a process");
    if (pid_ == 0) {
        setsid();
        // Tests run under nohup or `&` inherit ignored signals, which the program would respect.
        for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
        dup2(ends[0], STDIN_FILENO);
        if (chdir(home.path().c_str()) == 0) execlp("bash", "bash", "-c", whole.c_str(), nullptr);
        _exit(127);
    }
    close(ends[0]);
    input_ = ends[1];
}

Process::~Process() {
    close_input();
    if (ended_) return;
    kill(-pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
}

void Process::type(const std::string& text) const {
    send(input_, text.data(), text.size(), MSG_NOSIGNAL);
}

Finished Process::wait() {
    ended_ = eventually([&] { return waitpid(pid_, &wait_status_, WNOHANG) == pid_; });
    if (!ended_) throw std::runtime_error("the process did not end:\n" + output());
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

void Process::close_input() {
    if (input_ >= 0) close(std::exchange(input_, -1));
}

}  // namespace arcade::test
