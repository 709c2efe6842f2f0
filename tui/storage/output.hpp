// Buffered output that does not block the program when the reader stops reading.
#pragma once

#include <string>

#include <poll.h>

namespace arcade {

/// A queue of bytes that are waiting to be written to a file, a pipe or a terminal. Adding bytes
/// does not write them. Call write_what_fits() to write as many as the destination can take now.
class Output {
public:
    /// Makes an empty queue for a descriptor, which the caller still owns. Error messages refer to
    /// the descriptor as `name`.
    Output(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    /// Writes what it can of any bytes that a signal or an error left queued. Ignores failure.
    ~Output() { try_to_write(); }

    /// Adds the bytes to the queue, without writing them yet.
    void add(std::string_view bytes) { unwritten_ += bytes; }
    /// Returns how many bytes are waiting to be written.
    std::size_t unwritten_size() const { return unwritten_.size(); }
    /// Writes as many queued bytes as the descriptor takes without blocking. Throws Interrupted if
    /// the reader has closed the pipe, and FileError for any other failure.
    void write_what_fits();
    /// Returns the entry to give poll(), to wait until more can be written. If the queue is empty,
    /// the entry's descriptor is -1, which poll() ignores.
    pollfd poll_request() const {
        return {.fd = unwritten_.empty() ? -1 : descriptor_, .events = POLLOUT};
    }

private:
    /// Writes as many queued bytes as the descriptor takes without blocking, and returns true even
    /// if some remain queued. Returns false, with errno set, if a write fails.
    bool try_to_write();

    /// The file descriptor that the bytes are written to. This object does not close it.
    int descriptor_;
    std::string name_;       ///< What error messages call the descriptor.
    std::string unwritten_;  ///< The bytes that are waiting to be written.
};

}  // namespace arcade
