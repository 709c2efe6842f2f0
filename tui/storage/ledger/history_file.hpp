// Reads and writes a history file, which has one record on each line. Records are only ever added
// at the end, and never edited. Every function here throws FileError on failure.
#pragma once

#include <functional>

#include "robot/clock.hpp"
#include "tui/storage/files.hpp"

namespace arcade {

/// Appends `records` to the file `history`, and waits until they reach the disk. Each record must
/// end with a newline. Creates the file and its folder if necessary. Throws FileError on failure.
///
/// Other processes may be appending too, so this function tries to lock the file first. If it has
/// no lock after 0.1 s on `clock`, it writes anyway.
void append_records(const Path& history, const std::string& records, Clock& clock);
/// Appends `records`, each ending with a newline, to the file `history`, creating it if necessary.
/// Waits up to 0.1 s of real time to lock the file, and then writes even without the lock. Throws
/// FileError on failure.
void append_records(const Path& history, const std::string& records);
/// Empties the history file at the path `history`. Does nothing if there is no such file. Waits up
/// to 0.1 s to lock the file, and then empties it even without the lock. Throws FileError on
/// failure.
void clear_history(const Path& history);

/// Remembers how far a history file has been read.
struct Bookmark {
    off_t end = 0;  ///< The offset of the first byte that has not been read.
    /// A copy of the last few hundred bytes that were read. If the file no longer has these bytes
    /// just before the offset `end`, it has been cleared or replaced.
    std::string last_bytes;
};

/// Calls `on_record` with each line of the file `history` after `bookmark`, moves the bookmark to
/// the end, and returns true. Returns false, and reads nothing, if the file has been cleared or
/// replaced since the bookmark was set. A missing file counts as empty. Throws FileError on
/// failure.
bool read_new_records(const Path& history, Bookmark& bookmark,
                      const std::function<void(std::string_view)>& on_record);

}  // namespace arcade
