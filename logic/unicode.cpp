#include "logic/unicode.hpp"

#include <array>

namespace arcade {
namespace {

/// By length in bytes: the least character that needs so many, and the mark on the first byte.
constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
constexpr std::array<char32_t, 5> mark{0, 0, 0xc0, 0xe0, 0xf0};

/// Takes one character off the front, or one byte if no character starts there.
char32_t take_character(std::string_view& bytes) {
    const std::size_t length = utf8_length(bytes.front());
    char32_t character = static_cast<unsigned char>(bytes.front()) - mark[length];
    bool valid = length > 1 ? bytes.size() >= length : character < 0x80;
    for (std::size_t at = 1; valid && at < length; ++at) {
        valid = (bytes[at] & 0xc0) == 0x80;
        character = (character << 6) | (bytes[at] & 0x3f);
    }
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    valid = valid && character >= least[length] && character <= 0x10ffff && !surrogate;
    bytes.remove_prefix(valid ? length : 1);
    return valid ? character : replacement_character;
}

}  // namespace

int utf8_length(char first_byte) {
    const auto byte = static_cast<unsigned char>(first_byte);
    if (byte < 0xc0 || byte >= 0xf8) return 1;
    if (byte < 0xe0) return 2;
    return byte < 0xf0 ? 3 : 4;
}

std::u32string from_utf8(std::string_view bytes) {
    std::u32string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) text += take_character(bytes);
    return text;
}

std::string to_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) {
        int length = 4;
        while (character < least[length]) --length;
        bytes += static_cast<char>(mark[length] | (character >> (6 * (length - 1))));
        for (int shift = 6 * (length - 2); shift >= 0; shift -= 6) {
            bytes += static_cast<char>(0x80 | ((character >> shift) & 0x3f));
        }
    }
    return bytes;
}

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7f && character <= 0x9f) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string printable(std::string_view text, std::size_t limit) {
    std::u32string kept;
    while (!text.empty() && kept.size() < limit) {
        const char32_t character = take_character(text);
        if (character == '\t') kept += ' ';
        if (!is_control(character)) kept += character;
    }
    return to_utf8(kept) + (text.empty() ? "" : "...");
}

std::string quote(std::string_view text) {
    return '"' + printable(text, 24) + '"';
}

}  // namespace arcade
