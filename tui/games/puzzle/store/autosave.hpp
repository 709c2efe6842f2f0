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
/// The newest of them, unless it is another try at a daily puzzle whose day has gone by.
std::optional<Save> game_to_continue(Session& session);

/// The id of the board, with any picks that were given.
std::string board_id(const Save& save);

/// The file of the game in play. Failures throw FileError.
class Autosave {
public:
    explicit Autosave(Session& session);

    /// Lets go of its file. If the player has left a game on this board, it takes that one's over.
    void switch_to(const std::string& board);

    /// What is in the file. Nothing, if there is no file.
    const std::optional<Save>& kept() const { return kept_; }
    const Path& path() const { return path_; }
    void write(const Save& save);
    /// For a game that the player has finished or given up.
    void drop();

private:
    bool claim(const Path& path);

    Session& session_;
    /// A file is named for its board's id, so that it is found without reading the rest. These have
    /// other names, as earlier releases' files do.
    std::multimap<std::string, Path> named_otherwise_;
    std::string board_;
    Path path_;
    std::optional<FileDescriptor> lock_;  ///< None, until the game has a file.
    std::optional<Save> kept_;
};

}  // namespace arcade::puzzle
