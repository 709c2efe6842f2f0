// A scratch home folder for one test, and shell commands that run in it.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>

#include "tests/support/events.hpp"
#include "tests/support/waiting.hpp"

namespace arcade::test {

/// Returns a path to the checkout that is safe to put in a shell command without quotes. It is a
/// link, because the checkout's real path may have spaces or brackets in it.
std::filesystem::path source_folder();

/// Returns a link to the build folder that needs no quotes in a shell.
std::filesystem::path build_folder();

/// How a script ended, and what it printed.
struct Finished {
    int status;  ///< The exit status. As in a shell, death by a signal gives 128 + the signal.
    std::string out;
    std::string err;
};

/// A new, empty folder that is deleted with this object. Its path needs no quotes in a shell.
class Sandbox {
public:
    Sandbox();
    /// Makes a sandbox on a different file system from the usual one.
    static Sandbox on_other_file_system();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    const std::filesystem::path& path() const { return path_; }
    /// Returns the contents of a file, or an empty string if there is no such file.
    std::string read(const std::filesystem::path& name) const;
    /// Writes a file, and makes any folders above it.
    void write(const std::filesystem::path& name, const std::string& bytes) const;

    /// Runs a Bash script with this folder as its home and working folder, and waits for it to end.
    /// finch-arcade and the programs in tests/tools are on its PATH. $SOURCE is the checkout,
    /// $BUILD is the build folder, and $DATA is tests/data.
    Finished run(const std::string& script, const std::string& input = {}) const;

private:
    explicit Sandbox(const std::filesystem::path& parent);

    std::filesystem::path path_;
};

/// Runs a Bash script in the background, with the same environment as Sandbox::run().
class Process {
public:
    /// A helper, such as a model robot, runs for the whole test. eventually() ignores helpers when
    /// it checks whether anything is still running.
    enum class Role { under_test, helper };

    Process(const Sandbox& home, const std::string& script, Role role = Role::under_test);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Kills the script and its children, if it is still running.
    ~Process();

    int pid() const { return pid_; }
    /// Sends text to the script's standard input.
    void type(const std::string& text) const;
    /// Returns what the script has written to standard output so far.
    std::string output() const { return home_.read(name_ + ".out"); }
    /// Waits for the script to end, with its input still open. Throws if it does not end.
    Finished wait();
    /// Closes the script's input, and then waits for it to end.
    Finished finish();
    /// Returns the signal that killed the script, or 0. Call wait() or finish() first.
    int killed_by() const;

private:
    bool has_exited() const;
    void close_input();

    const Sandbox& home_;
    std::string name_;
    int pid_ = 0;
    std::array<int, 2> input_pipe_{};  ///< The reading end, and then the writing end.
    int wait_status_ = 0;
    bool is_reaped_ = false;
    std::optional<WatchedProgram> watched_;
};

/// A shell command that fills the pipe on descriptor 3, so that the next write to it blocks.
inline const std::string fill_pipe_3 =
    "dd if=/dev/zero of=/dev/fd/3 oflag=nonblock bs=4096 2>/dev/null; ";

}  // namespace arcade::test
