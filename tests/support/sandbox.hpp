// A scratch home folder, and shell commands run in it with the built program on their PATH.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace arcade::test {

/// Waits for the condition to hold. False if it has not after a very generous time.
bool eventually(const std::function<bool()>& condition);

/// The objects in some JSON Lines, or only those with this `event`. An unfinished line is left out.
std::vector<nlohmann::json> events(const std::string& lines, const std::string& event = {});
/// The last of them. If there is none it throws, so that the test fails and the rest still run.
nlohmann::json last_event(const std::string& lines, const std::string& event = {});

/// The same for any list.
template <typename Item>
Item last_of(const std::vector<Item>& items) {
    return items.at(items.size() - 1);
}

struct Finished {
    int status;  ///< As a shell has it: 128 and the signal, for a death by one.
    std::string out;
    std::string err;
};

class Sandbox {
public:
    Sandbox() : Sandbox(std::filesystem::temp_directory_path()) {}
    explicit Sandbox(const std::filesystem::path& parent);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    const std::filesystem::path& path() const { return path_; }
    /// Empty if there is no such file.
    std::string read(const std::filesystem::path& name) const;
    void write(const std::filesystem::path& name, const std::string& bytes) const;

    Finished run(const std::string& script, const std::string& input = {}) const;

private:
    std::filesystem::path path_;
};

/// A script that runs alongside the test, with its input held open.
class Process {
public:
    Process(const Sandbox& home, const std::string& script);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    int pid() const { return pid_; }
    void type(const std::string& text) const;
    std::string output() const { return home_.read(name_ + ".out"); }
    /// Waits for it to end, with its input still open.
    Finished wait();
    /// Ends its input first.
    Finished finish();
    /// After wait(): the signal that killed it, or 0.
    int killed_by() const;

private:
    void close_input();

    const Sandbox& home_;
    std::string name_;
    int pid_ = 0;
    int input_ = -1;
    int wait_status_ = 0;
    bool ended_ = false;
};

}  // namespace arcade::test
