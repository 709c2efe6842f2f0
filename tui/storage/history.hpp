// The history file: one line of JSON for each finished game. Failures throw FileError.
#pragma once

#include <istream>

#include "tui/storage/files.hpp"
#include "tui/storage/scores.hpp"

namespace arcade {

Path history_path();

/// Safe while other copies of the program do the same.
void append_history(const Path& path, const Record& record);
void clear_history(const Path& path);

/// A line that cannot be read loses only itself.
Scores read_history(std::istream& lines);
Scores load_history(const Path& path);

}  // namespace arcade
