// The history file: one line of JSON for each finished game. Failures throw FileError.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "tui/storage/files.hpp"

namespace arcade {

class Clock;

using Counts = std::map<std::string, long long, std::less<>>;

struct Record {
    std::string game;
    std::string kind;  ///< Only games of one kind, such as "1 to 100", compete for a best.
    Counts counts;
    std::string id;                  ///< If it has one, only the first record with that id is kept.
    std::optional<long long> score;  ///< None for a game that can set no best.
    /// Anything else. A reader skips what it does not know.
    std::map<std::string, std::string> notes;
    long long time = 0;  ///< Unix time. It is set when the record is written.

    bool beats_earlier = false;  ///< It is kept even if its id has been seen.

    /// Empty if there is none.
    std::string note(const std::string& name) const {
        return notes.contains(name) ? notes.at(name) : "";
    }
};

using RecordReader = std::function<void(const Record&)>;

/// Safe while other copies of the program do the same, and never waits long for them.
void append_history(const Path& path, const Record& record);
/// The same, with the clock on which it waits for them.
void append_history(const Path& path, const Record& record, Clock& clock);
void clear_history(const Path& path);

/// These skip any line that cannot be read, and return how many they skipped.
long long read_history(int descriptor, const RecordReader& reader);
long long load_history(const Path& path, const RecordReader& reader);

}  // namespace arcade
