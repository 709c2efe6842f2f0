#include "tui/storage/players.hpp"

#include <clocale>
#include <cwctype>

#include "logic/random.hpp"
#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

Path players_folder() {
    return folder(Home::data) / "players";
}

/// It uses the C library's locales, as std::locale has no named ones on musl.
std::string in_small_letters(const std::string& name) {
    static auto* const unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    if (unicode == nullptr) throw std::runtime_error("a named player needs the C.UTF-8 locale");
    std::u32string letters = from_utf8(name);
    for (char32_t& letter : letters) letter = towlower_l(letter, unicode);
    return to_utf8(letters);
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
    const std::string bytes = in_small_letters(name);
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
