#include "tui/storage/players.hpp"

#include <locale>

#include "logic/random.hpp"
#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

Path players_folder() {
    return folder(Home::data) / "players";
}

}  // namespace

std::string read_player_name(std::string_view text) {
    constexpr std::size_t longest = 32;
    const std::vector<std::string_view> words = split(text);
    const std::string name = join({words.begin(), words.end()}, " ");
    if (from_utf8(name).size() > longest) throw UsageError("a name has 32 characters at most");
    if (printable(name) != name) throw UsageError("a name is text in UTF-8, with no control codes");
    return name;
}

Path player_folder(const std::string& name) {
    if (name.empty()) return folder(Home::data);
    // Stored folders depend on this, so it must never change. "ann" and "Ann" are one player.
    std::u32string letters = from_utf8(name);
    const std::locale unicode("C.UTF-8");
    for (char32_t& letter : letters) letter = std::tolower(static_cast<wchar_t>(letter), unicode);
    const std::string bytes = to_utf8(letters);
    return players_folder() /
           std::to_string(hash_of(std::vector<unsigned char>(bytes.begin(), bytes.end())));
}

std::vector<Path> player_folders() {
    std::vector<Path> folders{folder(Home::data)};
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(players_folder(), ignored)) {
        folders.push_back(entry.path());
    }
    return folders;
}

Path history_in(const Path& folder) {
    return folder / "history.jsonl";
}

}  // namespace arcade
