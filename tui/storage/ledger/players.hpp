// People who share a login. Each has a folder, for their history and unfinished games, and a file
// in it says whose it is. So a rename moves nothing, and a game that is running goes on writing in
// the right place.
#pragma once

#include <optional>

#include "tui/storage/files.hpp"
#include "tui/storage/ledger/names.hpp"

namespace arcade {

constexpr const char* history_file_name = "history.jsonl";

struct Player {
    std::string name;
    /// New games go in the first, which may not exist yet. A rename that joins two leaves several.
    std::vector<Path> folders;

    std::vector<Path> histories() const;
    Path unfinished_folder() const { return folders.front() / "unfinished"; }
    /// The files of their unfinished games. Throws FileError.
    std::vector<Path> unfinished() const;
    /// Makes the first folder, with their name in it. Throws FileError.
    void prepare_folder() const;
};

// A folder whose owner cannot be made out is described in `problems`, and left out.

Player find_player(const std::string& name, std::vector<std::string>& problems);
/// Everyone who has a folder in this login, in order.
std::vector<Player> list_players(std::vector<std::string>& problems);
/// Of those who have one. Anyone whose folder cannot be read is left out, without a word.
std::vector<std::string> list_player_names();
/// Whose history was written last. Empty for the unnamed player.
std::string last_player();

/// If the new name is taken, the two become one. Throws FileError, and can then be run again.
void rename_player(const Player& player, const std::string& new_name);

/// The name that is on record for this history, if one is. Throws FileError.
std::optional<std::string> owner_of(const Path& history);

}  // namespace arcade
