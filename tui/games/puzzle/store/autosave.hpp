// The autosaves. Each running game owns one, by a lock, so that two copies never share a file.
// The first is autosave.puzzle, and then come autosave-2.puzzle and so on.
#pragma once

#include "logic/puzzle/save.hpp"
#include "tui/storage/file_descriptor.hpp"
#include "tui/storage/files.hpp"

namespace arcade::puzzle {

/// The first pick alone is no move, and is not worth keeping.
inline bool has_moves(const Line& played) {
    return played.size() > 1;
}

/// The latest game in the folder that no running copy is playing, if there is one.
std::optional<Save> find_unfinished(const Path& folder);

/// The autosave of one game. Failures throw FileError.
class Autosave {
public:
    /// If `start` is a game that waits in the folder, its file is taken over.
    Autosave(Path folder, const Save& start);

    /// An earlier game that is in the way moves to the saves, and its name there is returned.
    std::optional<std::string> write(const Save& save);
    /// For a game that the player has finished or given up.
    void drop();
    bool holds(const Line& played) const { return lock_ && !played.empty() && played == played_; }

private:
    /// Locks that file for this game. False if another game has it.
    bool claim(const Path& path);

    Path folder_;
    Path path_;
    std::optional<FileDescriptor> lock_;  ///< None, until the game has a file.
    Line played_;                         ///< As last written.
};

}  // namespace arcade::puzzle
