// Finds the players who share one login. Each player has a folder for their history and unfinished
// games, and a file in that folder holds the player's name. Renaming a player therefore moves no
// files, and a game that is running keeps writing to the right folder.
#pragma once

#include <optional>

#include "tui/storage/files.hpp"
#include "tui/storage/ledger/names.hpp"

namespace arcade {

constexpr const char* history_file_name = "history.jsonl";

/// Returns true if the file is named like history*conflict*.jsonl, ignoring case. A sync program,
/// such as Dropbox or Syncthing, makes such a copy when two machines have both changed a history.
bool is_conflict_copy(const Path& file);

/// A player's name, and the folders that hold their history and unfinished games.
struct Player {
    /// The player's name. It is empty for the default player, who has not given a name.
    std::string name;
    /// The player's folders. New games go in the first, which may not exist yet. There are several
    /// if a rename has merged two players.
    std::vector<Path> folders;

    /// Returns the path of history.jsonl in each of the player's folders, even if that file does
    /// not exist yet, and of any conflict copies that a sync program has left there. New records
    /// are written to the first path.
    std::vector<Path> history_files() const;
    /// Returns the folder in which the player's new autosaves are written.
    Path unfinished_folder() const { return folders.front() / "unfinished"; }
    /// Returns the autosave files of the player's unfinished games. Throws FileError if a folder
    /// cannot be read.
    std::vector<Path> unfinished_files() const;
    /// Creates the folder for the player's new games, if it is missing. Also writes the player's
    /// name to a file called "name" in that folder, unless the file exists. The program's main data
    /// folder never gets a "name" file. Throws FileError on failure.
    void prepare_folder() const;
};

/// Returns the player with this name, and the folders that hold their games. Case and extra spaces
/// are ignored, so "Ann" and "ann" are the same player. A new player gets the path of a folder that
/// does not exist yet. If a folder's owner cannot be read, skips that folder and adds a message to
/// `problems`.
Player find_player(const std::string& name, std::vector<std::string>& problems);
/// Returns every player on the current computer account, including the unnamed player, sorted by
/// name. Skips any folder for which the player's name cannot be read, and adds a message about it
/// to `problems`.
std::vector<Player> list_players(std::vector<std::string>& problems);
/// Returns the sorted names of the named players on the current computer account. Leaves out anyone
/// whose scores have been cleared, and anyone whose folder cannot be read.
std::vector<std::string> list_player_names();

/// Changes the player's name on disk to `new_name`, without changing the `player` object. If
/// another player has that name, the two become one player with the games of both. Throws FileError
/// on failure, and can then safely be called again.
void rename_player(const Player& player, const std::string& new_name);

/// Returns the name of the player whose games are in the file `history`, or nullopt if no name is
/// found. Throws FileError if reading fails.
///
/// Where the name comes from depends on what the file is called:
/// - history.jsonl: the file called "name" in the same folder, or else the last name in `history`.
/// - history*conflict*.jsonl (a copy made by a program such as Dropbox): the owner of history.jsonl
///   in the same folder.
/// - Anything else: the last name in `history`.
std::optional<std::string> owner_of(const Path& history);

}  // namespace arcade
