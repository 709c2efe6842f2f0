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

/// Returns every .jsonl file under `folders`, at any depth. Adds a message to `problems` for each
/// path that cannot be read.
///
/// Inside a home folder, symbolic links are followed and problems are reported only where a history
/// is expected, such as in .local/share/finch-arcade.
std::vector<PossibleHistory> search_for_histories(const std::vector<Path>& folders,
                                                  std::vector<std::string>& problems);

/// Returns a name for the owner of each path, in the order given. The name is the folder that sets
/// the path apart from the others: "amy", or "7a/amy" if there is also a "7b/amy". A single path
/// has nothing to be compared with, so "class/7a/amy" alone gives "7a/amy".
std::vector<std::string> choose_owner_names(const std::vector<OwnerHints>& paths);

}  // namespace arcade
