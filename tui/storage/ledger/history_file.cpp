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

/// Opens the history for writing, tries to lock it, and returns its descriptor. Closing the
/// descriptor releases the lock.
int open_locked(const Path& path, Clock& clock) {
    make_folder(path.parent_path());
    const int file = open_or_create(path, O_RDWR | O_APPEND | O_NONBLOCK);
    // On a network folder, appending is safe only under a lock. Another process holds it only
    // briefly, so after 0.1 s we write without it.
    const Time give_up = clock.now() + 100ms;
    while (flock(file, LOCK_EX | LOCK_NB) != 0 && clock.now() < give_up)
        clock.sleep_until(clock.now() + 2ms);
    return file;
}

/// Returns up to `most` bytes from just before the offset `end`. Returns an empty string if the
/// file is shorter than `end`.
std::string bytes_before(int file, const Path& path, off_t end, off_t most) {
    std::string bytes(std::min(end, most), '\0');
    const auto size = std::ssize(bytes);
    const ssize_t count = pread(file, bytes.data(), size, end - size);
    if (count < 0) throw_file_error("read", path);
    return count == size ? bytes : "";
}

/// Returns enough bytes from before the offset `end` to recognise this file later. They cover about
/// one record, and no other history has the same record at the same offset.
std::string fingerprint_before(int file, const Path& path, off_t end) {
    constexpr off_t fingerprint_bytes = 400;
    return bytes_before(file, path, end, fingerprint_bytes);
}

}  // namespace

void append_records(const Path& history, const std::string& records, Clock& clock) {
    FileDescriptor file(open_locked(history, clock));
    const off_t end = lseek(file.get(), 0, SEEK_END);
    if (end < 0) throw_file_error("write", history);
    // A crash may have left half a record. Start on a new line, so that only that record is lost.
    const std::string last_byte = bytes_before(file.get(), history, end, 1);
    const bool is_at_line_start = last_byte.empty() || last_byte == "\n";
    const std::string text = is_at_line_start ? records : '\n' + records;
    if (!write_all(file.get(), text) || !sync_file(file.get()) || !file.close())
        throw_file_error("write", history);
}

void append_records(const Path& history, const std::string& records) {
    RealClock clock;
    append_records(history, records, clock);
}

void clear_history(const Path& history) {
    if (!file_exists(history)) return;
    RealClock clock;
    FileDescriptor file(open_locked(history, clock));
    if (ftruncate(file.get(), 0) != 0 || !file.close()) throw_file_error("clear", history);
}

bool read_new_records(const Path& history, Bookmark& bookmark,
                      const std::function<void(std::string_view)>& on_record) {
    const FileDescriptor file(open(history.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!file.is_open() && means_no_file(errno)) return bookmark.end == 0;
    struct stat info {};
    if (!file.is_open() || fstat(file.get(), &info) != 0) throw_file_error("read", history);
    if (!S_ISREG(info.st_mode))
        throw FileError(printable_path(history) + " is not an ordinary file");
    if (fingerprint_before(file.get(), history, bookmark.end) != bookmark.last_bytes) return false;

    LineReader reader;
    std::array<char, 1 << 16> block;
    off_t end = bookmark.end;
    while (!reader.ended()) {
        const ssize_t count = pread(file.get(), block.data(), block.size(), end);
        if (count < 0) throw_file_error("read", history);
        end += count;
        reader.feed({block.data(), static_cast<std::size_t>(count)});
        while (const auto line = reader.next()) on_record(line->text);
    }
    bookmark = {.end = end, .last_bytes = fingerprint_before(file.get(), history, end)};
    return true;
}

}  // namespace arcade
