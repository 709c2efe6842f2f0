// Groups the history files that a search found by data folder and player, and weeds out the
// histories that are only copies of others.
#pragma once

#include "tui/stats/search.hpp"
#include "tui/storage/ledger/history.hpp"

namespace arcade {

/// One player's history files in one data folder, found while searching the folders of a school
/// class. The player is listed as a pupil in the teacher's report, unless the files hold no games
/// or are copies of another history.
struct HistoryCandidate {
    std::string name;  ///< The player's name, or empty for an unnamed player.
    /// The folder that the history belongs to, such as amy/.local/share/finch-arcade. For a history
    /// file that someone has renamed, this is the path of the file itself.
    Path data_folder;
    /// The folder names in the history's path that could be its owner's name, such as "amy".
    OwnerHints owner_hints;
    /// The player's history files in this data folder. There can be several, such as when a sync
    /// program has made a conflict copy.
    std::vector<Path> files;
    /// True if damage to this file should be reported even when none of its records can be read.
    /// This is set when the file's name and location show that it is a player's history. Any other
    /// .jsonl file with no readable records is skipped silently, as it may belong to another
    /// program.
    bool report_if_unreadable = false;
    /// The attempts read from `files`. It is nullopt until the files have been read successfully.
    std::optional<History> history;

    /// Returns the attempts in this history. Requires that `history` has been read.
    const Ledger& ledger() const { return history->ledger(); }
    /// Returns the player's name and folder for use in a message, such as "Amy in class/pc3".
    /// Returns only the folder if the name is empty.
    std::string description() const {
        return name.empty() ? printable_path(data_folder)
                            : name + " in " + printable_path(data_folder);
    }
};

/// Searches `folders` for history files, and groups the files by player and by data folder. Returns
/// one HistoryCandidate for each group, without loading the games that its files hold.
///
/// Adds a message to `problems` if a folder or a history cannot be read. An unreadable file is
/// skipped silently if it is not in a place where a history is expected.
std::vector<HistoryCandidate> find_candidates(const std::vector<Path>& folders,
                                              std::vector<std::string>& problems);

/// Removes the histories that are copies, such as backups, and returns the rest. Adds a message to
/// `remarks` for each one removed. Every candidate must have at least one attempt.
///
/// The histories are checked in order, starting with the one that has the most attempts. A history
/// is a copy if exactly one history that was already kept, in another folder, has all its attempts.
/// So one of several identical histories is kept.
///
/// A history with no player name is never removed from a folder that is in real use. A folder is in
/// real use if it has an attempt that no other folder has.
std::vector<HistoryCandidate> without_copies(std::vector<HistoryCandidate> candidates,
                                             std::vector<std::string>& remarks);

}  // namespace arcade
