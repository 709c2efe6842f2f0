// The history file: lines of JSON, which are only ever added to. Failures throw FileError.
#pragma once

#include <functional>

#include "robot/clock.hpp"
#include "tui/storage/files.hpp"
#include "tui/storage/record.hpp"

namespace arcade {

using RecordReader = std::function<void(const Record&)>;
/// Returns whether it wants the next line too.
using LineTaker = std::function<bool(std::string_view)>;

/// Adds whole lines. Safe while other copies of the program do the same, and never waits long.
void append_lines(const Path& history, const std::string& lines, Clock& clock);
void append_history(const Path& history, const Record& record);
void clear_history(const Path& history);

/// Each line from that byte on, in constant memory. Returns where the file ends, or 0 if there is
/// no such file.
off_t read_lines(const Path& history, off_t from, const LineTaker& take);

/// Follows one player's history. It is several files, if their name once had several spellings.
class HistoryReader {
public:
    explicit HistoryReader(const std::vector<Path>& files);

    /// Whether a file has been cleared or replaced, so that what was read no longer holds.
    bool is_outdated() const;
    /// Hands over the records that it has not yet, the oldest first. A line that several of the
    /// files have is a copy, and counts once.
    void read_new(const RecordReader& take);

    /// Hears of each line that is damaged, or from a newer release. Each loses only itself.
    std::function<void(std::string_view)> on_unreadable = [](std::string_view) {};

private:
    struct File {
        Path path;
        off_t end = 0;
        std::string last_bytes;  ///< Those just before `end`.
    };

    std::vector<File> files_;
};

}  // namespace arcade
