// Searches for history files under the folders that a teacher names, which may hold pupils' home
// folders or copies of their files. The search never writes anything.
#pragma once

#include "tui/storage/files.hpp"

namespace arcade {

/// The folder and file names in a history file's path that might be the pupil's name, outermost
/// first. Names that every user has, such as ".local" and "Documents", are left out.
///
/// For example, `--from class` may find class/7a/amy/.local/share/finch-arcade/history.jsonl. The
/// hints for that file are "class", "7a" and "amy".
using OwnerHints = std::vector<std::string>;

/// A .jsonl file that the search found, and that may be a history.
struct PossibleHistory {
    Path file;  ///< The path of a .jsonl file that may be a player's history.
    /// The parts of the file's path that could be its owner's name.
    OwnerHints owner_hints;
    /// True if the file is where a history might be expected. It is false for a file in someone's
    /// home folder that is outside this program's data folder, because that may belong to another
    /// program.
    bool is_in_expected_location;
};

/// Returns every .jsonl file under `folders`, at any depth. Follows symbolic links, and adds a
/// message to `problems` for each path that cannot be read.
///
/// Inside a home folder (one that contains .local or .profile), most links and unreadable paths are
/// silently skipped. The exceptions are the usual places for a player's history, such as
/// .local/share/finch-arcade.
std::vector<PossibleHistory> search_for_histories(const std::vector<Path>& folders,
                                                  std::vector<std::string>& problems);

/// Works out a pupil's name from each history file's path, and returns the names in the same order.
/// - The name is normally the folder or file name that tells the paths apart. For example,
///   "class/amy" and "class/ben" give "amy" and "ben".
/// - Names that would clash include the folders above them, as in "7a/amy" and "7b/amy".
/// - If there is only one path, just its outermost folder is dropped. So "class/7a/amy" gives
///   "7a/amy". A path with only one part is kept whole.
std::vector<std::string> choose_owner_names(const std::vector<OwnerHints>& paths);

}  // namespace arcade
