// Groups the history files that a search found by data folder and player, and weeds out the
// histories that are only copies of others.
#pragma once

#include "tui/stats/search.hpp"
#include "tui/storage/ledger/history.hpp"

namespace arcade {

/// A history that was found while searching a class's folders: the files of one player in one data
/// folder. It becomes a pupil in the report, unless it turns out to be a copy or has no attempts.
struct HistoryCandidate {
    std::string name;  ///< The player's name, or empty for an unnamed player.
    /// The folder in which this program stored the history, such as amy/.local/share/finch-arcade.
    /// If the history file is not called history.jsonl, and is not a sync program's copy of that,
    /// this is the path of the file itself.
    Path data_folder;
    /// The folder names in the history's path that could be its owner's name, such as "amy".
    OwnerHints owner_hints;
    /// The player's history files in this data folder. There can be several, such as when a sync
    /// program has made a conflict copy.
    std::vector<Path> files;
    /// True if the file's name and location say that it is a history. Any other .jsonl file may
    /// belong to another program, so it is skipped silently if none of its records can be read.
    bool report_if_unreadable = false;
    /// The attempts read from `files`. It is nullopt until the files have been read successfully.
    std::optional<History> history;

    /// Returns the attempts in this history. Requires that `history` has been read.
    const Ledger& ledger() const { return history->ledger(); }
    /// Returns the name and the folder for a message, such as "Amy in class/pc3".
    std::string description() const {
        return name.empty() ? printable_path(data_folder)
                            : name + " in " + printable_path(data_folder);
    }
};

/// Searches `folders` for history files, and returns one HistoryCandidate for each player in each
/// data folder. Finds out who owns each file, but does not load its attempts. Adds a message to
/// `problems` for each folder or history that cannot be read.
std::vector<HistoryCandidate> find_candidates(const std::vector<Path>& folders,
                                              std::vector<std::string>& problems);

/// Returns `candidates` without the copied histories, and adds a message to `remarks` for each one
/// dropped. A history is a copy if exactly one other pupil has all its attempts. If several do, it
/// is kept, as their machines were probably cloned. Every candidate must have an attempt.
std::vector<HistoryCandidate> without_copies(std::vector<HistoryCandidate> candidates,
                                             std::vector<std::string>& remarks);

}  // namespace arcade
