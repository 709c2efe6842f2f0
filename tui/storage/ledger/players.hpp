// People who share a login. Each has a folder of their own, for their history and unfinished games.
#pragma once

#include <optional>

#include "tui/storage/files.hpp"

namespace arcade {

/// With its spaces tidied. An empty name is the unnamed player's. Throws UsageError.
std::string read_player_name(std::string_view text);

/// The same for every way to type one person's name. Empty for a name that cannot be seen.
std::string player_key(std::string_view name);
/// Whether the first comes before the second in a register, whatever their case and accents.
bool comes_before(const std::string& name, const std::string& other);

struct Player {
    std::string name;
    /// New games go in the first. Version 1.0 made a folder for each spelling of a name.
    std::vector<Path> folders;

    std::vector<Path> histories() const;
    Path unfinished_folder() const { return folders.front() / "unfinished"; }
    /// The files of their unfinished games, the newest first.
    std::vector<Path> unfinished() const;
    /// Makes the first folder, with their name in it for when the history cannot be read.
    void prepare_folder() const;
};

Player find_player(const std::string& name);

/// Everyone who has a history in this login, in order. The unnamed player is always first.
/// What cannot be read is described in `problems`.
std::vector<Player> list_players(std::vector<std::string>& problems);

/// If the new name is taken, the two become one. Throws FileError.
void rename_player(const Player& player, const std::string& new_name);

Path history_in(const Path& folder);
/// The name on the first line that can be read, if there is such a line. Throws a FileError,
/// which names the owner if that is known.
std::optional<std::string> owner_of(const Path& history);

}  // namespace arcade
