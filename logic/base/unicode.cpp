#include "logic/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace arcade {
namespace {

const utf8proc_uint8_t* as_bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string mapped(std::string_view text, int options) {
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

std::vector<std::size_t> character_ends(std::u32string_view text) {
    std::vector<std::size_t> ends;
    utf8proc_int32_t state = 0;
    for (std::size_t at = 1; at <= text.size(); ++at) {
        if (at == text.size() ||
            utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(text[at - 1]),
                                             static_cast<utf8proc_int32_t>(text[at]), &state)) {
            ends.push_back(at);
        }
    }
    return ends;
}

std::string folded(std::string_view text) {
    return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string without_accents(std::string_view text) {
    return mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
}

std::string in_small_letters(std::string_view text) {
    std::u32string letters = from_utf8(text);
    for (char32_t& letter : letters)
        letter = utf8proc_tolower(static_cast<utf8proc_int32_t>(letter));
    return to_utf8(letters);
}

bool is_visible(char32_t character) {
    constexpr char32_t blank_braille = 0x2800;  // It is classed as a symbol.
    const char group = *utf8proc_category_string(static_cast<utf8proc_int32_t>(character));
    // Z is for spaces, C for codes with no shape, and M for marks that need a letter under them.
    return group != 'Z' && group != 'C' && group != 'M' && character != blank_braille;
}

bool is_right_to_left(char32_t character) {
    const auto kind = utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->bidi_class;
    return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL;
}

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7f && character <= 0x9f) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string printable(std::string_view text, std::size_t limit) {
    // Most text is plain already, and a long history has a lot of it.
    const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
    if (text.size() <= limit && std::ranges::all_of(text, is_plain)) return std::string(text);
    std::u32string kept;
    for (const char32_t character : from_utf8(text)) {
        if (kept.size() == limit) return to_utf8(kept) + "...";
        if (character == '\t') kept += ' ';
        if (!is_control(character)) kept += character;
    }
    return to_utf8(kept);
}

std::string quote(std::string_view text) {
    return '"' + printable(text, 24) + '"';
}

}  // namespace arcade
