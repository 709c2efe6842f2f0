// Waiting for a condition, which tests do in place of sleeping.
#pragma once

#include <functional>

namespace arcade::test {

/// Waits for the condition to become true, and returns whether it did.
///
/// Gives up after a minute, or two seconds after the last of the test's programs has exited. By
/// then, nothing is left that could make the condition true.
bool eventually(const std::function<bool()>& condition);

/// Tells eventually() about a program that the test has started, for as long as this object lives.
class WatchedProgram {
public:
    explicit WatchedProgram(std::function<bool()> has_exited);
    WatchedProgram(const WatchedProgram&) = delete;
    WatchedProgram& operator=(const WatchedProgram&) = delete;
    ~WatchedProgram();

    bool has_exited() const { return has_exited_(); }

private:
    std::function<bool()> has_exited_;
};

}  // namespace arcade::test
