#include "logic/puzzle/file/decode.hpp"

#include <array>
#include <optional>

#include "logic/puzzle/file/board_file.hpp"
#include "logic/unicode.hpp"

namespace arcade::puzzle::file {
namespace {

/// If the bytes are UTF-16, which of each two is the high one.
std::optional<int> utf16_high_byte(std::string_view bytes) {
    if (bytes.starts_with("\xfe\xff")) return 0;
    if (bytes.starts_with("\xff\xfe")) return 1;
    // With no byte-order mark: a board is mostly ASCII, whose high byte is 0.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
    const int high = zeros[0] > zeros[1] ? 0 : 1;
    if (zeros[high] > bytes.size() / 4) return high;
    return {};
}

std::u32string from_utf16(std::string_view bytes, int high) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return replacement_character;
        return static_cast<unsigned char>(bytes[at + high]) << 8 |
               static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::u32string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        const char32_t unit = unit_at(at);
        if ((unit & 0xfc00) == 0xd800 && (unit_at(at + 2) & 0xfc00) == 0xdc00) {
            at += 2;  // A surrogate pair: each half carries ten bits.
            text += static_cast<char32_t>(0x10000 + ((unit & 0x3ff) << 10) + (unit_at(at) & 0x3ff));
        } else {
            text += (unit & 0xf800) == 0xd800 ? replacement_character : unit;
        }
    }
    return text;
}

/// What Excel calls plain CSV. A byte is its own code point, except for 32 of them.
std::u32string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view from_0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    std::u32string text;
    for (const unsigned char byte : bytes) {
        text += byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : char32_t{byte};
    }
    return text;
}

std::u32string characters(std::string_view bytes) {
    if (const auto high = utf16_high_byte(bytes)) return from_utf16(bytes, *high);
    std::u32string text = from_utf8(bytes);
    if (bytes.starts_with("\xef\xbb\xbf") || to_utf8(text) == bytes) return text;
    return from_windows_1252(bytes);
}

/// The ASCII that a character passes for, if it does.
char32_t plain(char32_t character) {
    // No-break, figure, thin, narrow and ideographic.
    constexpr std::u32string_view spaces = U"\u00a0\u2007\u2009\u202f\u3000";
    if (spaces.find(character) != std::u32string_view::npos) return ' ';
    if (character >= U'０' && character <= U'９') return character - U'０' + '0';
    return character == '\r' ? U'\n' : character;
}

/// Evens out what a person cannot see, and so could not be asked to correct.
std::u32string tidy(std::u32string_view text) {
    // The byte-order mark, a zero-width space, two direction marks, and the end of a DOS file.
    constexpr std::u32string_view invisible = U"\ufeff\u200b\u200e\u200f\x1a";
    std::u32string kept;
    char32_t previous = 0;
    for (const char32_t character : text) {
        const bool ends_crlf = character == '\n' && previous == '\r';
        const bool seen = invisible.find(character) == std::u32string_view::npos;
        if (seen && !ends_crlf) kept += plain(character);
        previous = character;
    }
    return kept;
}

}  // namespace

std::string decode(std::string_view bytes) {
    if (bytes.size() > max_file_bytes) throw BadFile(0, "this file is over 1 MB, and no board is");
    const std::u32string text = characters(bytes);
    if (text.find(U'\0') != std::u32string::npos) {
        throw BadFile(0, "this is binary data, not text: save the board as plain text or CSV");
    }
    return to_utf8(tidy(text));
}

}  // namespace arcade::puzzle::file
