// Groups the history files that a search found by data folder and player, and weeds out the
// histories that are only copies of others.
#pragma once

#include "tui/stats/search.hpp"
#include "tui/storage/ledger/history.hpp"

namespace arcade {

/// A history that was found while searching a class's folders: the files of one player in one data
/// folder. It becomes a pupil in the report, unless it turns out to be a copy or has no attempts.
struct Candidate {
    std::string name;  ///< The player's name, or empty for an unnamed player.
    /// The program's data folder in which the history was found. For a history file with an unusual
    /// name, this is the path of the file itself.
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

/// Searches the folders, and groups the files that it finds by data folder and player. It does not
/// read the histories. Adds a message to `problems` if a history's owner cannot be read.
std::vector<Candidate> find_candidates(const std::vector<Path>& folders,
                                       std::vector<std::string>& problems);

/// Returns the candidates that are not copies, and adds a remark for each copy. A history is a copy
/// if exactly one other pupil has all its attempts. If several pupils have them, it is kept,
/// because their machines were probably cloned from one disk image. Every candidate must have an
/// attempt.
std::vector<Candidate> without_copies(std::vector<Candidate> candidates,
                                      std::vector<std::string>& remarks);

}  // namespace arcade
