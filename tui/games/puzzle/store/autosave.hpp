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
/// Returns the newest autosaved game that the player can resume, or nullopt if there is none. Skips
/// these games:
/// - A game that has ended, or whose file cannot be read.
/// - A game that is open in a running copy of the program.
/// - A retry of an earlier day's daily puzzle, which the player has already finished once.
std::optional<Save> game_to_continue(Session& session);

/// Returns the id of the board in a saved game. The player's own moves do not affect the id. If the
/// board was handed out half played, for example by a teacher, those opening moves do affect it.
std::string board_id(const Save& save);

/// Manages the autosave file of the game that is being played, and holds the lock on it. Its
/// functions throw FileError if a file operation fails.
class Autosave {
public:
    /// Prepares to manage the current player's autosaves. Call switch_to() next, to choose a board.
    ///
    /// Most autosave files are named after their board's id. The constructor reads each file that
    /// is named differently, to learn its board. It also deletes temporary files left by
    /// interrupted writes.
    explicit Autosave(Session& session);

    /// Switches to the board whose id is `board`, and unlocks the previous autosave file. Then
    /// locks and loads the player's newest unfinished game on that board, if there is one. Skips
    /// files that are unreadable or that another process is using. Deletes any autosave that it
    /// loads and finds to be from a game that has ended.
    void switch_to(const std::string& board);

    /// Returns the current board's autosaved game, as it was last loaded or written. Returns
    /// nullopt if there is none. Also returns nullopt if the file could not be read, or another
    /// process was using it.
    const std::optional<Save>& saved_game() const { return saved_game_; }
    /// Returns the path of the autosave file. It is valid only while saved_game() has a value.
    const Path& path() const { return path_; }
    /// Writes the game in `save` to the autosave file. If this object has no file yet, first
    /// creates and locks one under an unused name. Throws FileError if the file cannot be written.
    void write(const Save& save);
    /// Deletes the autosave file and releases its lock. Does nothing unless this object holds that
    /// lock. Call this when a game is finished or given up.
    void drop();

private:
    /// Switches to the autosave file `path`, and tries to lock it against other processes. Returns
    /// false if another process holds the lock. Even then, `path` becomes the current file and the
    /// previous file is unlocked.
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
    /// The open lock file, which keeps other processes from using the autosave. It is nullopt
    /// whenever this object is using no autosave file, such as after drop().
    std::optional<FileDescriptor> lock_;
    /// A copy of the game that was last read from or written to the autosave file. It is nullopt if
    /// no game has been loaded or saved, or if the file was then deleted.
    std::optional<Save> saved_game_;
};

}  // namespace arcade::puzzle
