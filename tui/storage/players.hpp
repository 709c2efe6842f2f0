// People who share a login. Each has a folder of their own, for their history and autosaves.
#pragma once

#include "tui/storage/files.hpp"

namespace arcade {

/// With its spaces tidied. An empty name is the unnamed player's. Throws UsageError.
std::string read_player_name(std::string_view text);

/// A name is never part of a path: the folder is named for a hash of it.
Path player_folder(const std::string& name);
/// The unnamed player's first.
std::vector<Path> player_folders();

Path history_in(const Path& folder);

}  // namespace arcade
