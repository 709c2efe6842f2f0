// Owns a POSIX file descriptor.
#pragma once

#include <utility>

#include <unistd.h>

namespace arcade {

class FileDescriptor {
public:
    /// Takes what open() and similar calls return, -1 included.
    explicit FileDescriptor(int number) : number_(number) {}
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;
    ~FileDescriptor() {
        if (is_open()) close();
    }

    /// False, with errno set, if it failed. On a network folder, a lost write may show only now.
    bool close() { return ::close(std::exchange(number_, -1)) == 0; }

    bool is_open() const { return number_ >= 0; }
    int get() const { return number_; }

private:
    int number_;
};

}  // namespace arcade
