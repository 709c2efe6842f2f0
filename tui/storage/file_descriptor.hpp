// Owns a POSIX file descriptor.
#pragma once

#include <unistd.h>

namespace arcade {

class FileDescriptor {
public:
    /// Takes what open() and its kin return, -1 included.
    explicit FileDescriptor(int number) : number_(number) {}
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;
    ~FileDescriptor() {
        if (is_open()) close(number_);
    }

    bool is_open() const { return number_ >= 0; }
    int get() const { return number_; }

private:
    int number_;
};

}  // namespace arcade
