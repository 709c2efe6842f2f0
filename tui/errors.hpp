// The failures that end a command, each with its exit status. Their text is safe to print.
#pragma once

#include <stdexcept>

namespace arcade {

enum ExitStatus { exit_ok = 0, exit_file = 1, exit_usage = 2, exit_robot = 3 };

struct FileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Thrown once the robot has stopped, so that all else is put away before the signal kills us.
struct Interrupted {
    int signal;
};

}  // namespace arcade
