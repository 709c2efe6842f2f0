#include "tui/storage/output.hpp"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>

#include <unistd.h>

#include "tui/errors.hpp"
#include "tui/storage/files.hpp"

namespace arcade {

void Output::write_what_fits() {
    if (try_to_write()) return;
    if (errno == EPIPE) throw Interrupted{SIGPIPE};
    throw_file_error("write to", name_);
}

bool Output::try_to_write() {
    std::string_view rest = unwritten_;
    ssize_t count = 0;
    pollfd file = poll_request();
    const auto is_writable_now = [&] { return poll(&file, 1, 0) > 0; };
    while (count >= 0 && !rest.empty() && is_writable_now()) {
        // A pipe that polls as writable takes this much without blocking.
        count = write(descriptor_, rest.data(), std::min<std::size_t>(rest.size(), PIPE_BUF));
        if (count > 0) rest.remove_prefix(count);
    }
    unwritten_.erase(0, unwritten_.size() - rest.size());
    return count >= 0 || errno == EAGAIN;
}

}  // namespace arcade
