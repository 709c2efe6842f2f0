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
    /// True if the file is somewhere that a player's history might be kept. Inside a home folder,
    /// only files under a "finch-arcade" folder count. Outside home folders, every file counts.
    bool is_in_expected_location;
};

/// Returns the .jsonl files under `folders`, at any depth.
///
/// Outside home folders, the search follows symbolic links, and adds a message to `problems` for
/// each unreadable path. Inside a home folder, it follows links and reports problems only where
/// histories are usually kept, such as .local/share/finch-arcade. A home folder is any folder that
/// contains .local or .profile.
std::vector<PossibleHistory> search_for_histories(const std::vector<Path>& folders,
                                                  std::vector<std::string>& problems);

/// Returns a pupil's name for each path, in the same order. Each path is a list of the folder and
/// file names that lead to a history file.
/// - With several paths, the name is the part that differs: "class/amy" and "class/ben" give "amy"
///   and "ben". Pupils with the same name also get their folders, as in "7a/amy" and "7b/amy".
/// - With one path, there is nothing to compare, so "class/7a/amy" gives "7a/amy", and "amy" gives
///   "amy".
std::vector<std::string> choose_owner_names(const std::vector<OwnerHints>& paths);

}  // namespace arcade
