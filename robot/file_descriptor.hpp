// A wrapper that closes a POSIX file descriptor when it goes out of scope.
#pragma once

#include <utility>

#include <unistd.h>

namespace arcade {

/// Owns a file descriptor, and closes it when destroyed.
class FileDescriptor {
public:
    /// Takes ownership of the result of open() or a similar call. If that call failed and returned
    /// -1, is_open() returns false.
    explicit FileDescriptor(int number) : number_(number) {}
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;
    ~FileDescriptor() {
        if (is_open()) close();
    }

    /// Closes the file. Returns false and sets errno on failure. Check the result after writing,
    /// because on a network folder a failed write may be reported only when the file is closed.
    bool close() {
        const int number = std::exchange(number_, -1);
        return ::close(number) == 0;
    }

    bool is_open() const { return number_ >= 0; }
    /// Returns the descriptor for use in system calls, or -1 if it is not open. This object still
    /// owns it.
    int get() const { return number_; }

private:
    int number_;  ///< The file descriptor, or -1 if it is not open.
};

}  // namespace arcade
