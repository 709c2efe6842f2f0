// Autosaves keep a player's unfinished games. Each board has its own file, which is written after
// every move. A running game locks its file, so two processes never use the same one.
#pragma once

#include "logic/puzzle/save.hpp"
#include "robot/file_descriptor.hpp"
#include "tui/session/session.hpp"

namespace arcade::puzzle {

/// An autosaved game, and the file that it was read from.
struct UnfinishedGame {
    /// The autosave file that the game was read from.
    Path path;
    /// The board, and the moves that have been played on it.
    Save save;
};

/// Returns the player's autosaved games, newest first. Leaves out any that is being played, has
/// ended or cannot be read. Returns an empty list if this run keeps no history.
std::vector<UnfinishedGame> unfinished_games(Session& session);
/// Returns the newest autosaved game that is not being played, or nullopt if there is none. Skips a
/// game if it is a second try at a past daily puzzle that the player has already finished.
std::optional<Save> game_to_continue(Session& session);

/// Returns the id of a saved game's board. Picks that came with the board are part of the id, but
/// the player's own picks are not.
std::string board_id(const Save& save);

/// Manages the autosave file of the game that is being played, and holds the lock on it. Its
/// functions throw FileError if a file operation fails.
class Autosave {
public:
    /// Prepares to manage the current player's autosaves. Notes any autosave files that have
    /// unusual names, and deletes temporary files that interrupted writes left behind. Call
    /// switch_to() next, to choose a board.
    explicit Autosave(Session& session);

    /// Releases the current file, and switches to the board whose id is `board`. If the player has
    /// an unfinished game on that board that no other process is playing, locks and loads it.
    void switch_to(const std::string& board);

    /// Returns the game in the autosave file, or nullopt if the current board has no autosave.
    const std::optional<Save>& saved_game() const { return saved_game_; }
    /// Returns the path of the autosave file. It is valid only while saved_game() has a value.
    const Path& path() const { return path_; }
    /// Writes the game to the autosave file. The first write creates and locks the file.
    void write(const Save& save);
    /// Deletes the autosave file and releases its lock. Does nothing unless this object holds that
    /// lock. Call this when a game is finished or given up.
    void drop();

private:
    /// Makes `path` the current autosave file and tries to lock it. Returns false if another
    /// process holds the lock.
    bool try_to_lock(const Path& path);

    /// The current run of the program, which says who is playing, and so whose autosaves to use.
    Session& session_;
    /// The autosave files that are not named after their board's id, keyed by that id. Earlier
    /// releases wrote such files, and so does write() if the usual name is taken.
    std::multimap<std::string, Path> irregular_files_;
    /// The id of the board that is being played.
    std::string board_id_;
    /// The path of the autosave file that this object most recently locked or tried to lock.
    Path path_;
    /// The open lock file, which keeps other processes from using the autosave. It is nullopt until
    /// the game has an autosave file.
    std::optional<FileDescriptor> lock_;
    /// A copy of the game in the autosave file, or nullopt if there is no file.
    std::optional<Save> saved_game_;
};

}  // namespace arcade::puzzle
