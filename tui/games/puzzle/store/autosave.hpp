// A player's unfinished games: a file for each board, written after each move. A running game holds
// its file by a lock, so that two copies of the program never share one.
#pragma once

#include "logic/puzzle/save.hpp"
#include "robot/file_descriptor.hpp"
#include "tui/session/session.hpp"

namespace arcade::puzzle {

struct UnfinishedGame {
    Path path;
    Save save;
};

/// Those that no running copy is playing, the newest first. None, if this run keeps no history.
std::vector<UnfinishedGame> unfinished_games(Session& session);

/// One game's file. Failures throw FileError.
class Autosave {
public:
    /// If the player has left a game on this board, its file is taken over.
    Autosave(Session& session, const Puzzle& board);

    /// What is in the file. Nothing, if there is no file.
    const std::optional<Save>& kept() const { return kept_; }
    const Path& path() const { return path_; }
    /// A new file is named for the save's title.
    void write(const Save& save);
    /// For a game that the player has finished or given up.
    void drop();

private:
    bool claim(const Path& path);

    Path folder_;
    Path path_;
    std::optional<FileDescriptor> lock_;  ///< None, until the game has a file.
    std::optional<Save> kept_;
};

}  // namespace arcade::puzzle
