#include "tui/storage/ledger/players.hpp"

#include <algorithm>
#include <map>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"
#include "tui/storage/folders.hpp"
#include "tui/storage/ledger/history_file.hpp"
#include "tui/storage/ledger/record.hpp"

namespace arcade {
namespace {

/// The file, in a player's folder, that holds the player's name.
constexpr const char* name_file = "name";

/// Returns the path of the player folder for this text. The folder's name is a hash of the text, so
/// nothing that a player types ever becomes part of a path.
Path folder_named_for(const std::string& text) {
    return app_folder(XdgBase::data) / "players" / id_for(text);
}

/// Returns the name in the folder's name file, or nullopt if the folder has no such file.
std::optional<std::string> read_name_file(const Path& folder_path) {
    constexpr std::size_t max_file_bytes = 1024;
    constexpr std::size_t max_name_length = 100;
    const auto text = read_file_if_any(folder_path / name_file, max_file_bytes);
    if (!text) return {};
    return printable(trim(*text), max_name_length);
}

/// Maps each player folder to its owner's name, or to nullopt if the name could not be read.
using Owners = std::map<Path, std::optional<std::string>>;

/// Returns every player folder that is in use, with its owner. The top data folder belongs to the
/// unnamed player until it is given a name. Adds a message to `problems` for each failure to read.
Owners find_owners(std::vector<std::string>& problems) {
    const Path top = app_folder(XdgBase::data);
    Owners owners{{top, std::nullopt}};
    const auto run_noting_failure = [&](const auto& action) {
        try {
            action();
        } catch (const FileError& failure) {
            problems.emplace_back(failure.what());
        }
    };
    run_noting_failure([&] { owners[top] = read_name_file(top).value_or(""); });
    run_noting_failure([&] {
        for (const std::string& entry : list_folder(top / "players")) {
            const Path folder_path = top / "players" / entry;
            owners[folder_path] = std::nullopt;
            run_noting_failure([&] {
                owners[folder_path] = owner_of(folder_path / history_file_name);
                if (!owners[folder_path]) owners.erase(folder_path);
            });
        }
    });
    return owners;
}

/// Returns false if all the player's history files are empty, as they are once the scores have been
/// cleared. A history that cannot be examined may hold scores.
bool may_have_scores(const Player& player) {
    const auto may_hold_records = [](const Path& history) {
        std::error_code error;
        const auto size = std::filesystem::file_size(history, error);
        return error ? !means_no_file(error.value()) : size > 0;
    };
    try {
        return std::ranges::any_of(player.history_files(), may_hold_records);
    } catch (const FileError&) {
        return true;
    }
}

}  // namespace

bool is_conflict_copy(const Path& file) {
    const std::string name = lower(file.filename().native());
    return name.starts_with("history") && name.ends_with(".jsonl") &&
           name.find("conflict") != std::string::npos;
}

std::vector<Path> Player::history_files() const {
    std::vector<Path> files;
    for (const Path& folder_path : folders) {
        files.push_back(folder_path / history_file_name);
        try {
            for (const std::string& entry : list_folder(folder_path)) {
                if (is_conflict_copy(entry)) files.push_back(folder_path / entry);
            }
        } catch (const FileError&) {
            continue;  // The caller finds out about the bad folder when it opens the history.
        }
    }
    return files;
}

std::vector<Path> Player::unfinished_files() const {
    std::vector<Path> files;
    for (const Path& folder_path : folders) {
        for (const std::string& file : list_folder(folder_path / "unfinished")) {
            if (!file.starts_with('.')) files.push_back(folder_path / "unfinished" / file);
        }
        // Release 1.0 kept them beside the history: autosave.puzzle, autosave-2.puzzle and so on.
        for (const std::string& file : list_folder(folder_path)) {
            if (file.starts_with("autosave")) files.push_back(folder_path / file);
        }
    }
    return files;
}

void Player::prepare_folder() const {
    const Path& folder_path = folders.front();
    make_folder(folder_path);
    if (folder_path != app_folder(XdgBase::data) && !file_exists(folder_path / name_file))
        write_file(folder_path / name_file, name);
}

Player find_player(const std::string& name, std::vector<std::string>& problems) {
    const std::string key = normalised_name(name);
    const Owners owners = find_owners(problems);
    Player player{.name = name};
    for (const auto& [folder_path, owner] : owners) {
        if (owner && normalised_name(*owner) == key) player.folders.push_back(folder_path);
    }
    if (player.folders.empty()) {
        // The usual folder for this name is taken if its first owner has been renamed.
        std::string hash_input = key;
        while (owners.contains(folder_named_for(hash_input))) hash_input += '+';
        player.folders.push_back(folder_named_for(hash_input));
    }
    // Release 1.0's folder may hold an unfinished game and no history, and so no name.
    const Path release_1_folder = folder_named_for(unicode_lower(name));
    if (!owners.contains(release_1_folder) && release_1_folder != player.folders.front())
        player.folders.push_back(release_1_folder);
    return player;
}

std::vector<Player> list_players(std::vector<std::string>& problems) {
    std::map<std::string, Player> by_key;
    for (const auto& [folder_path, owner] : find_owners(problems)) {
        if (!owner) continue;
        const auto entry =
            by_key.try_emplace(normalised_name(*owner), Player{.name = *owner}).first;
        entry->second.folders.push_back(folder_path);
    }
    std::vector<Player> players;
    players.reserve(by_key.size());
    for (const auto& [key, player] : by_key) players.push_back(player);
    std::ranges::sort(players, name_sorts_before, &Player::name);
    return players;
}

std::vector<std::string> list_player_names() {
    std::vector<std::string> names;
    std::vector<std::string> ignored;
    for (const Player& player : list_players(ignored)) {
        if (!player.name.empty() && may_have_scores(player)) names.push_back(player.name);
    }
    return names;
}

void rename_player(const Player& player, const std::string& new_name) {
    for (const Path& folder_path : player.folders) {
        if (!file_exists(folder_path)) continue;
        // The name file decides who owns the folder. The name record is for a history that is later
        // copied without its folder.
        if (!read_name_file(folder_path) && !player.name.empty())
            write_file(folder_path / name_file, player.name);
        append_records(folder_path / history_file_name, name_record(new_name));
        write_file(folder_path / name_file, new_name);
    }
}

std::optional<std::string> owner_of(const Path& history) {
    if (history.filename() != history_file_name && !is_conflict_copy(history))
        return last_name_in(history);
    const Path folder_path = history.parent_path();
    if (auto name = read_name_file(folder_path)) return name;
    // A conflict copy belongs to the owner of the history beside it.
    const Path main_history = folder_path / history_file_name;
    return last_name_in(file_exists(main_history) ? main_history : history);
}

}  // namespace arcade
