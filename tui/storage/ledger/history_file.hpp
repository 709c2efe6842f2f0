// A history on disk: lines of text, which are only ever added to. Failures throw FileError.
#pragma once

#include <functional>

#include "robot/clock.hpp"
#include "tui/storage/files.hpp"

namespace arcade {

/// Adds whole lines. Safe while other copies of the program do the same, and never waits long.
void append_lines(const Path& history, const std::string& lines, Clock& clock);
void append_lines(const Path& history, const std::string& lines);
void clear_history(const Path& history);

/// How far a file has been read.
struct Bookmark {
    off_t end = 0;
    std::string last_bytes;  ///< Those just before `end`.
};

/// Hands over each line after the bookmark, and moves that on. A file that is not there has none.
/// Returns false, with nothing read, if the file has been cleared or replaced since.
bool read_lines(const Path& history, Bookmark& bookmark,
                const std::function<void(std::string_view)>& take);

}  // namespace arcade
