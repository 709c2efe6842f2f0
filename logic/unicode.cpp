#include "logic/unicode.hpp"

#include <iterator>

#include <utf8.h>

namespace arcade {

std::u32string from_utf8(std::string_view bytes) {
    return utf8::utf8to32(utf8::replace_invalid(bytes));
}

std::string to_utf8(std::u32string_view text) {
    // The checked form would throw on a key press that is no valid character.
    std::string bytes;
    utf8::unchecked::utf32to8(text.begin(), text.end(), std::back_inserter(bytes));
    return bytes;
}

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7f && character <= 0x9f) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string printable(std::string_view text, std::size_t limit) {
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
