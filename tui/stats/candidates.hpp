// Groups the history files that a search found by data folder and player, and weeds out the
// histories that are only copies of others.
#pragma once

#include "tui/stats/search.hpp"
#include "tui/storage/ledger/history.hpp"

namespace arcade {

/// The history of one player name in one data folder. It may be a pupil's, or a copy of a pupil's.
struct Candidate {
    std::string name;  ///< The player's name, or empty for an unnamed player.
    Path data_folder;  ///< The data folder, or the file itself if it is not called history.jsonl.
    OwnerHints owner_hints;
    std::vector<Path> files;
    /// True if the file's name and location say that it is a history. Any other .jsonl file may
    /// belong to another program, so it is skipped silently if none of its records can be read.
    bool report_if_unreadable = false;
    std::optional<History> history;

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
/// if exactly one pupil has all its attempts. If several pupils have them, the attempts came with
/// the disk image that their machines were cloned from. Every candidate must have an attempt.
std::vector<Candidate> without_copies(std::vector<Candidate> candidates,
                                      std::vector<std::string>& remarks);

}  // namespace arcade
