#include "tui/storage/ledger/history_file.hpp"

#include <algorithm>
#include <array>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "robot/file_descriptor.hpp"
#include "tui/errors.hpp"
#include "tui/storage/line_reader.hpp"

namespace arcade {
namespace {

/// Opens the history for changing. Closing the file releases the lock.
int open_locked(const Path& path, Clock& clock) {
    make_folder(path.parent_path());
    const int file = open_or_create(path, O_RDWR | O_APPEND | O_NONBLOCK);
    // On a network folder, appending is safe only under a lock. Another copy holds it only briefly,
    // so after 0.1 s we write without it.
    const Time give_up = clock.now() + 100ms;
    while (flock(file, LOCK_EX | LOCK_NB) != 0 && clock.now() < give_up)
        clock.sleep_until(clock.now() + 2ms);
    return file;
}

/// Up to so many, and none if the file is shorter than `end`.
std::string bytes_before(int file, const Path& path, off_t end, off_t most) {
    std::string bytes(std::min(end, most), '\0');
    const auto size = std::ssize(bytes);
    const ssize_t count = pread(file, bytes.data(), size, end - size);
    if (count < 0) fail("read", path);
    return count == size ? bytes : "";
}

/// A whole line or so, which no other history has at that place.
std::string line_before(int file, const Path& path, off_t end) {
    return bytes_before(file, path, end, 400);
}

}  // namespace

void append_lines(const Path& history, const std::string& lines, Clock& clock) {
    FileDescriptor file(open_locked(history, clock));
    const off_t end = lseek(file.get(), 0, SEEK_END);
    if (end < 0) fail("write", history);
    // A line that was torn by a crash must not take the next one with it.
    const std::string last = bytes_before(file.get(), history, end, 1);
    const std::string text = (last.empty() || last == "\n" ? "" : "\n") + lines;
    if (!write_all(file.get(), text) || !sync_file(file.get()) || !file.close())
        fail("write", history);
}

void append_lines(const Path& history, const std::string& lines) {
    RealClock clock;
    append_lines(history, lines, clock);
}

void clear_history(const Path& history) {
    if (!file_exists(history)) return;
    RealClock clock;
    FileDescriptor file(open_locked(history, clock));
    if (ftruncate(file.get(), 0) != 0 || !file.close()) fail("clear", history);
}

bool read_lines(const Path& history, Bookmark& bookmark,
                const std::function<void(std::string_view)>& take) {
    const FileDescriptor file(open(history.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!file.is_open() && means_no_file(errno)) return bookmark.end == 0;
    struct stat about {};
    if (!file.is_open() || fstat(file.get(), &about) != 0) fail("read", history);
    if (!S_ISREG(about.st_mode)) throw FileError(shown(history) + " is not an ordinary file");
    if (line_before(file.get(), history, bookmark.end) != bookmark.last_bytes) return false;

    LineReader reader;
    std::array<char, 1 << 16> block;
    off_t end = bookmark.end;
    while (!reader.ended()) {
        const ssize_t count = pread(file.get(), block.data(), block.size(), end);
        if (count < 0) fail("read", history);
        end += count;
        reader.feed({block.data(), static_cast<std::size_t>(count)});
        while (const auto line = reader.next()) take(line->text);
    }
    bookmark = {end, line_before(file.get(), history, end)};
    return true;
}

}  // namespace arcade
