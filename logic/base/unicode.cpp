#include "logic/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace arcade {
namespace {

/// Returns the text's bytes as the pointer type that utf8proc takes.
const utf8proc_uint8_t* as_bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Returns `text` transformed by utf8proc. `options` is a combination of UTF8PROC_ flags. Invalid
/// UTF-8 is replaced first.
std::string map_with_utf8proc(std::string_view text, int options) {
    const std::string valid = to_utf8(from_utf8(text));
    utf8proc_uint8_t* result = nullptr;
    const auto size = utf8proc_map(as_bytes(valid), std::ssize(valid), &result,
                                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
    if (size < 0) throw std::bad_alloc();  // The text is valid, so nothing else can go wrong.
    return {result, result + size};
}

}  // namespace

std::u32string from_utf8(std::string_view bytes) {
    std::u32string text;
    while (!bytes.empty()) {
        utf8proc_int32_t character = 0;
        const auto length = utf8proc_iterate(as_bytes(bytes), std::ssize(bytes), &character);
        text += length > 0 ? static_cast<char32_t>(character) : replacement_character;
        bytes.remove_prefix(length > 0 ? length : 1);
    }
    return text;
}

std::string to_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) {
        std::array<utf8proc_uint8_t, 4> encoded{};
        const auto length =
            utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), encoded.data());
        bytes.append(encoded.begin(), encoded.begin() + length);
    }
    return bytes;
}

std::vector<std::size_t> grapheme_ends(std::u32string_view text) {
    std::vector<std::size_t> ends;
    utf8proc_int32_t state = 0;
    for (std::size_t index = 1; index < text.size(); ++index) {
        const auto previous = static_cast<utf8proc_int32_t>(text[index - 1]);
        const auto current = static_cast<utf8proc_int32_t>(text[index]);
        if (utf8proc_grapheme_break_stateful(previous, current, &state)) ends.push_back(index);
    }
    if (!text.empty()) ends.push_back(text.size());
    return ends;
}

std::string fold_for_comparison(std::string_view text) {
    return map_with_utf8proc(
        text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string without_accents(std::string_view text) {
    return map_with_utf8proc(text, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
}

std::string unicode_lower(std::string_view text) {
    std::u32string letters = from_utf8(text);
    for (char32_t& letter : letters)
        letter = utf8proc_tolower(static_cast<utf8proc_int32_t>(letter));
    return to_utf8(letters);
}

bool is_visible(char32_t character) {
    constexpr char32_t blank_braille = 0x2800;  // Unicode classes this blank as a symbol.
    const char category = *utf8proc_category_string(static_cast<utf8proc_int32_t>(character));
    // Unicode's category Z is spaces, C is codes with no shape, and M is combining marks.
    return category != 'Z' && category != 'C' && category != 'M' && character != blank_braille;
}

bool is_right_to_left(char32_t character) {
    const auto direction =
        utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->bidi_class;
    return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
}

bool is_control(char32_t character) {
    const bool is_control_code = character < 0x20 || (character >= 0x7f && character <= 0x9f);
    const bool is_line_or_paragraph_separator = character == 0x2028 || character == 0x2029;
    const bool changes_direction = (character >= 0x202a && character <= 0x202e) ||
                                   (character >= 0x2066 && character <= 0x2069);
    return is_control_code || is_line_or_paragraph_separator || changes_direction;
}

std::string printable(std::string_view text, std::size_t max_length) {
    // Most text is plain ASCII, which needs no decoding. This shortcut speeds up a long history.
    const auto is_printable_ascii = [](char byte) { return byte >= ' ' && byte <= '~'; };
    if (text.size() <= max_length && std::ranges::all_of(text, is_printable_ascii))
        return std::string(text);
    std::u32string kept;
    for (const char32_t character : from_utf8(text)) {
        if (kept.size() == max_length) return to_utf8(kept) + "...";
        if (character == '\t') kept += ' ';
        if (!is_control(character)) kept += character;
    }
    return to_utf8(kept);
}

std::string quote(std::string_view text) {
    constexpr std::size_t max_quoted_length = 24;
    return '"' + printable(text, max_quoted_length) + '"';
}

}  // namespace arcade
