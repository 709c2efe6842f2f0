// Reads and writes a history file, which has one record on each line. Records are only ever added
// at the end, and never edited. Every function here throws FileError on failure.
#pragma once

#include <functional>

#include "robot/clock.hpp"
#include "tui/storage/files.hpp"

namespace arcade {

/// Appends records, each ending with a newline, to a history file, which is created if necessary.
/// Other processes may append at the same time. Waits on `clock` for the file's lock, but for at
/// most 0.1 s.
void append_records(const Path& history, const std::string& records, Clock& clock);
/// Appends records, each ending with a newline, to a history file. Uses the real clock to wait
/// briefly for the file's lock.
void append_records(const Path& history, const std::string& records);
/// Empties a history file. Does nothing if there is no such file.
void clear_history(const Path& history);

/// Remembers how far a history file has been read.
struct Bookmark {
    off_t end = 0;  ///< The offset of the first byte that has not been read.
    /// The bytes just before `end`. If they change, the file has been cleared or replaced.
    std::string last_bytes;
};

/// Calls `on_record` with each record after the bookmark, and moves the bookmark to the end of the
/// file. A missing file counts as empty. Returns false, and reads nothing, if the file has been
/// cleared or replaced since the bookmark was set.
bool read_new_records(const Path& history, Bookmark& bookmark,
                      const std::function<void(std::string_view)>& on_record);

}  // namespace arcade
