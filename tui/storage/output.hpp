// Bytes on their way to a file, a pipe or a terminal. They wait in memory, so that the program
// does not block when the reader stops reading.
#pragma once

#include <string>

#include <poll.h>

namespace arcade {

class Output {
public:
    /// `name` is for error messages.
    Output(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    /// After a signal or an error, it writes what it can.
    ~Output() { try_to_write(); }

    void add(std::string_view bytes) { unwritten_ += bytes; }
    std::size_t unwritten() const { return unwritten_.size(); }
    /// Never waits for a pipe. Throws FileError, or Interrupted if the reader has gone.
    void write_what_fits();
    /// What to poll for before writing more. Its descriptor is -1 if nothing is left to write.
    pollfd wanted() const { return {unwritten_.empty() ? -1 : descriptor_, POLLOUT, 0}; }

private:
    bool try_to_write();

    int descriptor_;
    std::string name_;
    std::string unwritten_;
};

}  // namespace arcade
