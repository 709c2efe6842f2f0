// Finds a class's histories under folders that the teacher names: homes, or copies. It only reads.
#pragma once

#include "tui/storage/files.hpp"

namespace arcade {

/// The folders on the way to a history that could be named for its owner, from the top down. For
/// class/7a/amy/.local/share/finch-arcade under `--from class`, they are "class", "7a" and "amy".
using Trail = std::vector<std::string>;

struct FoundHistory {
    Path file;
    Trail trail;
    /// False for one in a corner of a home, where other programs keep files of JSON lines too.
    bool is_in_the_open;
};

/// What cannot be read is described in `problems`.
std::vector<FoundHistory> search_for_histories(const std::vector<Path>& folders,
                                               std::vector<std::string>& problems);

/// A name for each trail: the folder that sets it apart from the rest. That is "amy", or "7a/amy"
/// if there is also a "7b/amy".
std::vector<std::string> names_for(const std::vector<Trail>& trails);

}  // namespace arcade
