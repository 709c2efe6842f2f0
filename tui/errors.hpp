// The exceptions that end a command, and the program's exit statuses. An exception's message is
// safe to print on a terminal.
#pragma once

#include <stdexcept>

namespace arcade {

/// The statuses that the program returns to the shell.
enum ExitStatus {
    exit_ok = 0,
    exit_file = 1,   ///< A file could not be read or written, or an unexpected error occurred.
    exit_usage = 2,  ///< The user asked for something that is not valid. See UsageError.
    exit_robot = 3,  ///< The robot could not be found or used.
};

/// Thrown when a file cannot be read or written, or when its contents are not valid.
struct FileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Thrown when the user gives a command, flag or value that is not valid.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Thrown when a signal such as SIGINT must end the program. Destructors run as the stack unwinds,
/// which stops the robot and restores the terminal. Then main() lets the signal kill the process.
struct Interrupted {
    int signal;  ///< The number of the signal.
};

}  // namespace arcade
