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

constexpr const char* name_file = "name";

/// A name is never part of a path: the folder is named for a hash of it.
Path folder_named_for(const std::string& text) {
    return folder(Home::data) / "players" / id_for(text);
}

std::optional<std::string> name_in(const Path& place) {
    const auto text = read_file_if_any(place / name_file, 1 << 10);
    if (!text) return {};
    return printable(trim(*text), 100);
}

/// Each folder that has an owner, with their name. One that cannot be read has none.
using Owners = std::map<Path, std::optional<std::string>>;

Owners find_owners(std::vector<std::string>& problems) {
    const Path top = folder(Home::data);
    Owners owners{{top, std::nullopt}};
    const auto note_failure = [&](const auto& action) {
        try {
            action();
        } catch (const FileError& failure) {
            problems.emplace_back(failure.what());
        }
    };
    note_failure([&] { owners[top] = name_in(top).value_or(""); });
    note_failure([&] {
        for (const std::string& entry : list_folder(top / "players")) {
            const Path place = top / "players" / entry;
            owners[place] = std::nullopt;
            note_failure([&] {
                owners[place] = owner_of(place / history_file_name);
                if (!owners[place]) owners.erase(place);
            });
        }
    });
    return owners;
}

}  // namespace

std::vector<Path> Player::histories() const {
    std::vector<Path> files = folders;
    for (Path& file : files) file /= history_file_name;
    return files;
}

std::vector<Path> Player::unfinished() const {
    std::vector<Path> files;
    for (const Path& own : folders) {
        for (const std::string& file : list_folder(own / "unfinished")) {
            if (!file.starts_with('.')) files.push_back(own / "unfinished" / file);
        }
        // Release 1.0 kept them beside the history: autosave.puzzle, autosave-2.puzzle and so on.
        for (const std::string& file : list_folder(own)) {
            if (file.starts_with("autosave")) files.push_back(own / file);
        }
    }
    return files;
}

void Player::prepare_folder() const {
    const Path& own = folders.front();
    make_folder(own);
    if (own != folder(Home::data) && !file_exists(own / name_file))
        write_file(own / name_file, name);
}

Player find_player(const std::string& name, std::vector<std::string>& problems) {
    const std::string key = player_key(name);
    const Owners owners = find_owners(problems);
    Player player{name};
    for (const auto& [place, owner] : owners) {
        if (owner && player_key(*owner) == key) player.folders.push_back(place);
    }
    if (player.folders.empty()) {
        // The usual one is taken if its first owner was renamed.
        std::string seed = key;
        while (owners.contains(folder_named_for(seed))) seed += '+';
        player.folders.push_back(folder_named_for(seed));
    }
    // Release 1.0's folder may hold an unfinished game and no history, and so no name.
    const Path released = folder_named_for(unicode_lower(name));
    if (!owners.contains(released) && released != player.folders.front())
        player.folders.push_back(released);
    return player;
}

std::vector<Player> list_players(std::vector<std::string>& problems) {
    std::map<std::string, Player> by_key;
    for (const auto& [place, owner] : find_owners(problems)) {
        if (owner)
            by_key.try_emplace(player_key(*owner), Player{*owner})
                .first->second.folders.push_back(place);
    }
    std::vector<Player> players;
    players.reserve(by_key.size());
    for (const auto& [key, player] : by_key) players.push_back(player);
    std::ranges::sort(players, comes_before, &Player::name);
    return players;
}

std::vector<std::string> list_player_names() {
    std::vector<std::string> names;
    std::vector<std::string> ignored;
    for (const Player& one : list_players(ignored)) {
        if (!one.name.empty()) names.push_back(one.name);
    }
    return names;
}

std::string last_player() {
    std::vector<std::string> problems;
    const Owners owners = find_owners(problems);
    std::vector<Path> histories;
    for (const auto& [place, owner] : owners) {
        if (owner) histories.push_back(place / history_file_name);
    }
    sort_newest_first(histories);
    return histories.empty() ? "" : owners.at(histories.front().parent_path()).value();
}

void rename_player(const Player& player, const std::string& new_name) {
    for (const Path& own : player.folders) {
        if (!file_exists(own)) continue;
        // The line is for a history that is copied without its folder. The file is what decides.
        if (!name_in(own) && !player.name.empty()) write_file(own / name_file, player.name);
        append_lines(own / history_file_name, name_line(new_name));
        write_file(own / name_file, new_name);
    }
}

std::optional<std::string> owner_of(const Path& history) {
    const auto name =
        history.filename() == history_file_name ? name_in(history.parent_path()) : std::nullopt;
    return name ? name : last_name_in(history);
}

}  // namespace arcade
