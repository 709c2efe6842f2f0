#include "logic/base/decode.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>

#include <iconv.h>

#include "logic/base/unicode.hpp"

namespace arcade {
namespace {

/// Detects the file's encoding, and returns the name that iconv uses for it.
std::string encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
    if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
    // Our files are mostly ASCII, so in UTF-16 with no byte-order mark, every other byte is 0.
    std::size_t even_zeros = 0;
    std::size_t odd_zeros = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        if (bytes[index] == 0 && index % 2 == 0) ++even_zeros;
        if (bytes[index] == 0 && index % 2 == 1) ++odd_zeros;
    }
    if (std::max(even_zeros, odd_zeros) > bytes.size() / 4)
        return even_zeros > odd_zeros ? "UTF-16BE" : "UTF-16LE";
    const bool has_utf8_mark = bytes.starts_with("\xef\xbb\xbf");
    if (has_utf8_mark || to_utf8(from_utf8(bytes)) == bytes) return "UTF-8";
    return "WINDOWS-1252";  // Excel saves plain CSV in this encoding.
}

/// Converts bytes in the given encoding to Unicode code points. Invalid bytes become replacement
/// characters. Throws DecodeError if iconv does not support the encoding.
std::u32string to_characters(std::string bytes, const std::string& encoding) {
    const char* utf32 = std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE";
    iconv_t handle = iconv_open(utf32, encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1) throw DecodeError("cannot read " + encoding);
    const std::unique_ptr<void, decltype(&iconv_close)> closer(handle, iconv_close);

    const std::size_t unit_size = encoding.starts_with("UTF-16") ? 2 : 1;
    std::u32string text(bytes.size(), replacement_character);
    char* in = bytes.data();
    char* out = reinterpret_cast<char*>(text.data());
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size() * sizeof(char32_t);
    while (iconv(handle, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1)) {
        // iconv stops at a bad unit. Step over it, and leave one replacement character in the text.
        const std::size_t skipped = std::min(unit_size, in_left);
        in += skipped;
        in_left -= skipped;
        out += sizeof(char32_t);
        out_left -= sizeof(char32_t);
    }
    text.resize(text.size() - out_left / sizeof(char32_t));
    return text;
}

/// Converts an unusual space, a full-width digit or a carriage return to its ordinary ASCII
/// equivalent. Returns any other character unchanged.
char32_t normalise_character(char32_t character) {
    // These are the no-break, figure, thin, narrow and ideographic spaces.
    constexpr std::u32string_view spaces = U"\u00a0\u2007\u2009\u202f\u3000";
    if (spaces.find(character) != std::u32string_view::npos) return ' ';
    if (character >= U'０' && character <= U'９') return character - U'０' + '0';
    return character == '\r' ? U'\n' : character;
}

/// Removes invisible characters, and normalises spaces, digits and line endings. The author of a
/// file cannot see these differences, so an error message about them would not help.
std::u32string normalise_text(std::u32string_view text) {
    // The byte-order mark, a zero-width space, two direction marks, and the end of a DOS file.
    constexpr std::u32string_view invisible = U"\ufeff\u200b\u200e\u200f\x1a";
    std::u32string kept;
    char32_t previous = 0;
    for (const char32_t character : text) {
        const bool ends_crlf = character == '\n' && previous == '\r';
        const bool is_visible = invisible.find(character) == std::u32string_view::npos;
        if (is_visible && !ends_crlf) kept += normalise_character(character);
        previous = character;
    }
    return kept;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    const std::u32string text = to_characters(std::string(bytes), encoding_of(bytes));
    if (text.find(U'\0') != std::u32string::npos) {
        throw DecodeError("this is binary data, not text");
    }
    return to_utf8(normalise_text(text));
}

}  // namespace arcade
