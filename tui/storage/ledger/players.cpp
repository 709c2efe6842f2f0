#include "tui/storage/players.hpp"

#include <algorithm>
#include <map>
#include <span>

#include <unistd.h>

#include "logic/random.hpp"
#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/errors.hpp"
#include "tui/storage/history.hpp"

namespace arcade {
namespace {

constexpr const char* name_file = "name";

Path players_folder() {
    return folder(Home::data) / "players";
}

/// A name is never part of a path: the folder is named for a hash of it.
Path folder_for(const std::string& key) {
    if (key.empty()) return folder(Home::data);
    return players_folder() /
           std::to_string(hash_of(std::vector<unsigned char>(key.begin(), key.end())));
}

std::string with_tidy_spaces(std::string_view text) {
    const std::vector<std::string_view> words = split(text);
    return join({words.begin(), words.end()}, " ");
}

/// Unicode takes most accents apart from their letters, but not these strokes and ligatures.
std::string in_plain_letters(const std::string& key) {
    constexpr std::u32string_view marked = U"æđðħıłøœ";
    constexpr std::u32string_view plain = U"addhiloo";
    std::u32string letters = from_utf8(without_accents(key));
    for (char32_t& letter : letters) {
        if (const std::size_t at = marked.find(letter); at != std::u32string_view::npos)
            letter = plain[at];
    }
    return to_utf8(letters);
}

void move_into(const Path& place, const Path& file) {
    int number = 1;
    while (file_exists(numbered(place / file.filename(), number))) ++number;
    if (std::rename(file.c_str(), numbered(place / file.filename(), number).c_str()) != 0)
        fail("move", file);
}

void add_folder(Player& player, const Path& path) {
    if (std::ranges::count(player.folders, path) == 0) player.folders.push_back(path);
}

}  // namespace

std::string read_player_name(std::string_view text) {
    constexpr std::size_t longest = 32;
    constexpr std::size_t most_code_points = 100;  // What a line of the history keeps.
    std::string name = with_tidy_spaces(text);
    const std::u32string letters = from_utf8(name);
    if (character_ends(letters).size() > longest || letters.size() > most_code_points)
        throw UsageError("a name has 32 characters at most");
    if (printable(name) != name) throw UsageError("a name is text in UTF-8, with no control codes");
    if (!name.empty() && player_key(name).empty())
        throw UsageError("a name needs a character that can be seen");
    return name;
}

std::string player_key(std::string_view name) {
    // Stored folders depend on this, so it must never change.
    const std::string key = with_tidy_spaces(folded(name));
    return std::ranges::any_of(from_utf8(key), is_visible) ? key : "";
}

bool comes_before(const std::string& name, const std::string& other) {
    const auto order = [](const std::string& text) {
        return std::pair(in_plain_letters(player_key(text)), player_key(text));
    };
    return order(name) < order(other);
}

std::vector<Path> Player::histories() const {
    std::vector<Path> files(folders.size());
    std::ranges::transform(folders, files.begin(), history_in);
    return files;
}

std::vector<Path> Player::unfinished() const {
    std::vector<Path> files;
    for (const Path& own : folders) {
        for (const Path& file : list_files(own / "unfinished")) files.push_back(file);
        // Version 1.0 kept them beside the history, as autosave.puzzle, autosave-2.puzzle and so
        // on.
        for (const Path& file : list_files(own)) {
            if (file.filename().native().starts_with("autosave")) files.push_back(file);
        }
    }
    sort_newest_first(files);
    return files;
}

void Player::prepare_folder() const {
    make_folder(folders.front());
    const Path label = folders.front() / name_file;
    if (!name.empty() && !file_exists(label)) write_file(label, name);
}

Player find_player(const std::string& name) {
    const std::string key = player_key(name);
    Player player{name, {folder_for(key)}};
    // Version 1.0's folder may hold an unfinished game and no history, and so no name.
    const Path released = folder_for(in_small_letters(name));
    if (file_exists(released)) add_folder(player, released);
    std::vector<std::string> problems;  // If one is this player's, reading their history says so.
    for (const Player& known : list_players(problems)) {
        if (player_key(known.name) != key) continue;
        for (const Path& path : known.folders) add_folder(player, path);
    }
    return player;
}

std::vector<Player> list_players(std::vector<std::string>& problems) {
    std::map<std::string, Player> by_key{{"", {"", {folder(Home::data)}}}};
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(players_folder(), error)) {
        try {
            const auto name = owner_of(history_in(entry.path()));
            if (!name) continue;
            add_folder(by_key.try_emplace(player_key(*name), Player{*name}).first->second,
                       entry.path());
        } catch (const FileError& failure) {
            problems.emplace_back(failure.what());
        }
    }
    if (error && file_exists(players_folder()))
        problems.push_back("cannot read " + shown(players_folder()) + ": " + error.message());

    std::vector<Player> players;
    players.reserve(by_key.size());
    for (const auto& [key, player] : by_key) players.push_back(player);
    std::ranges::sort(players, comes_before, &Player::name);
    return players;
}

void rename_player(const Player& player, const std::string& new_name) {
    const Player renamed = find_player(new_name);
    Player both = renamed;
    for (const Path& path : player.folders) add_folder(both, path);

    // The new history is whole before any old one goes, so a crash loses nothing.
    std::string lines;
    HistoryReader reader(both.histories());
    reader.on_unreadable = [&](std::string_view line) { lines += std::string(line) + '\n'; };
    reader.read_new([&](Record record) {
        record.player = new_name;
        lines += record_text(record) + '\n';
    });
    make_folder(renamed.unfinished_folder());
    write_file(history_in(both.folders.front()), lines);
    write_file(both.folders.front() / name_file, new_name);
    for (const Path& file : both.unfinished()) {
        if (file.parent_path() != renamed.unfinished_folder())
            move_into(renamed.unfinished_folder(), file);
    }
    for (const Path& old : std::span(both.folders).subspan(1)) {
        for (const Path& file : {history_in(old), old / name_file}) {
            if (unlink(file.c_str()) != 0 && errno != ENOENT) fail("delete", file);
        }
    }
}

Path history_in(const Path& folder) {
    return folder / "history.jsonl";
}

std::optional<std::string> owner_of(const Path& history) {
    std::optional<std::string> name;
    try {
        read_lines(history, 0, [&](std::string_view line) {
            if (const auto record = parse_record(line)) name = record->player;
            return !name;
        });
    } catch (const FileError& error) {
        const Path label = history.parent_path() / name_file;
        if (access(label.c_str(), R_OK) != 0) throw;
        throw FileError(printable(read_file(label, 1000)) + ": " + error.what());
    }
    return name;
}

}  // namespace arcade
