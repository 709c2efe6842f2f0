#include "tui/storage/history.hpp"

#include <algorithm>
#include <array>

#include <fcntl.h>
#include <sys/file.h>

#include "robot/file_descriptor.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

constexpr std::size_t max_line_bytes = 4096;
constexpr int read_only = O_RDONLY | O_NONBLOCK | O_CLOEXEC;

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
std::string bytes_before(int file, off_t end, off_t count) {
    std::string bytes(std::min(end, count), '\0');
    const auto size = std::ssize(bytes);
    return pread(file, bytes.data(), size, end - size) == size ? bytes : "";
}

/// Enough to take in a line's time and attempt, by which it differs from any other.
std::string last_bytes_of(const Path& path, off_t end) {
    const FileDescriptor file(open(path.c_str(), read_only));
    return bytes_before(file.get(), end, 256);
}

}  // namespace

void append_lines(const Path& history, const std::string& lines, Clock& clock) {
    FileDescriptor file(open_locked(history, clock));
    // A line that was torn by a crash must not take the next one with it.
    const std::string last = bytes_before(file.get(), lseek(file.get(), 0, SEEK_END), 1);
    const std::string text = (last.empty() || last == "\n" ? "" : "\n") + lines;
    if (!write_all(file.get(), text) || !sync_file(file.get()) || !file.close())
        fail("write", history);
}

void append_history(const Path& history, const Record& record) {
    RealClock clock;
    append_lines(history, record_text(record) + '\n', clock);
}

void clear_history(const Path& history) {
    if (!file_exists(history)) return;
    RealClock clock;
    FileDescriptor file(open_locked(history, clock));
    if (ftruncate(file.get(), 0) != 0 || !file.close()) fail("clear", history);
}

off_t read_lines(const Path& history, off_t from, const LineTaker& take) {
    if (!file_exists(history) && errno != EACCES) return 0;
    const FileDescriptor file(open(history.c_str(), read_only));
    if (!file.is_open()) fail("read", history);
    if (!is_regular_file(history)) throw FileError(shown(history) + " is not an ordinary file");

    std::array<char, 1 << 16> block{};
    std::string line;  // Only the start of one that is too long is kept.
    ssize_t count = 0;
    for (; (count = pread(file.get(), block.data(), block.size(), from)) > 0; from += count) {
        for (std::string_view rest(block.data(), count); !rest.empty();) {
            const std::size_t end = rest.find('\n');
            line += rest.substr(0, std::min(end, max_line_bytes - line.size()));
            if (end == std::string_view::npos) break;
            if (!line.empty() && !take(line)) return from;
            line.clear();
            rest.remove_prefix(end + 1);
        }
    }
    if (count < 0) fail("read", history);
    if (!line.empty()) take(line);
    return from;
}

HistoryReader::HistoryReader(const std::vector<Path>& files) {
    for (const Path& path : files) files_.push_back({path});
}

bool HistoryReader::is_outdated() const {
    return std::ranges::any_of(files_, [](const File& file) {
        return last_bytes_of(file.path, file.end) != file.last_bytes;
    });
}

void HistoryReader::read_new(const RecordReader& take) {
    std::vector<Record> to_sort;  // One file is in order already, and may be too big to hold.
    std::map<std::string, int> times_taken;
    for (File& file : files_) {
        std::map<std::string, int> times_seen;  // Two games can leave the same line in one second.
        file.end = read_lines(file.path, file.end, [&](std::string_view line) {
            const auto record = parse_record(line);
            if (!record) {
                on_unreadable(line);
            } else if (files_.size() == 1) {
                take(*record);
            } else if (const std::string text(line); ++times_seen[text] > times_taken[text]) {
                ++times_taken[text];
                to_sort.push_back(*record);
            }
            return true;
        });
        file.last_bytes = last_bytes_of(file.path, file.end);
    }
    std::ranges::stable_sort(to_sort, {}, &Record::time);
    for (const Record& record : to_sort) take(record);
}

}  // namespace arcade
