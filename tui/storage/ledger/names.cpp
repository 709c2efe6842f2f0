#include "tui/storage/ledger/names.hpp"

#include <algorithm>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

/// Returns the text with one space between words, and no space at either end.
std::string with_tidy_spaces(std::string_view text) {
    const std::vector<std::string_view> words = split(text);
    return join({words.begin(), words.end()}, " ");
}

/// Returns the key without accents, for sorting. Unicode can separate most accents from their
/// letters, but not strokes and ligatures, so those are replaced from a table.
std::string in_plain_letters(const std::string& key) {
    constexpr std::u32string_view marked = U"æđðħıłøœ";
    constexpr std::u32string_view plain = U"addhiloo";
    std::u32string letters = from_utf8(without_accents(key));
    for (char32_t& letter : letters) {
        if (const std::size_t index = marked.find(letter); index != std::u32string_view::npos)
            letter = plain[index];
    }
    return to_utf8(letters);
}

}  // namespace

std::string read_player_name(std::string_view text) {
    constexpr std::size_t max_characters = 32;
    constexpr std::size_t max_code_points = 100;  // Reading a record keeps only this many.
    std::string name = with_tidy_spaces(text);
    const std::u32string letters = from_utf8(name);
    if (grapheme_ends(letters).size() > max_characters || letters.size() > max_code_points)
        throw UsageError("a name has 32 characters at most");
    if (printable(name) != name) throw UsageError("a name is text in UTF-8, with no control codes");
    if (!name.empty() && normalised_name(name).empty())
        throw UsageError("a name needs a character that can be seen");
    return name;
}

std::string normalised_name(std::string_view name) {
    // Stored folders depend on this, so it must never change.
    const std::string key = with_tidy_spaces(fold_for_comparison(name));
    return std::ranges::any_of(from_utf8(key), is_visible) ? key : "";
}

bool name_sorts_before(const std::string& name, const std::string& other) {
    const auto sort_key = [](const std::string& text) {
        return std::pair(in_plain_letters(normalised_name(text)), normalised_name(text));
    };
    return sort_key(name) < sort_key(other);
}

}  // namespace arcade
