// Converts, compares and classifies Unicode text, and makes untrusted text safe to print in a
// terminal. Every std::string here is UTF-8, and no function depends on the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// The Unicode character U+FFFD, which takes the place of a byte that is not valid UTF-8.
constexpr char32_t replacement_character = 0xfffd;

/// Decodes UTF-8 into code points. Each invalid byte becomes `replacement_character`.
std::u32string from_utf8(std::string_view bytes);

/// Encodes code points as UTF-8.
std::string to_utf8(std::u32string_view text);

/// Returns the index just past the end of each grapheme in `text`, in increasing order. A grapheme
/// is what a reader sees as one character. It may be several code points, such as a letter with
/// its accents, or a flag.
std::vector<std::size_t> grapheme_ends(std::u32string_view text);

/// Returns a normalised form of `text`, for comparing with other text. Two texts give the same
/// result if they differ only in case, in full-width or half-width forms, in invisible characters,
/// or in how an accent is encoded.
std::string fold_for_comparison(std::string_view text);

/// Returns `text` with accents and other combining marks removed, so "Zoë" becomes "Zoe".
std::string without_accents(std::string_view text);

/// Returns `text` in lower case. Unlike lower(), this converts the letters of every alphabet. Each
/// code point is converted by itself, without regard to its neighbours.
std::string unicode_lower(std::string_view text);

/// Returns true if `character` has a visible shape by itself. Spaces, control codes and combining
/// accents do not.
bool is_visible(char32_t character);

/// Returns true if `character` is written from right to left, as Hebrew and Arabic letters are.
bool is_right_to_left(char32_t character);

/// Returns true if a terminal would treat `character` as an instruction instead of displaying it.
/// That covers control codes, line separators and the codes that change the direction of text.
bool is_control(char32_t character);

/// Returns a copy of `text` that is safe to print in a terminal: invalid UTF-8 is replaced, tabs
/// become spaces, and other control codes are removed. Text longer than `max_length` code points
/// is cut to that length, and "..." is added.
std::string printable(std::string_view text, std::size_t max_length = std::string_view::npos);

/// Returns `text` in double quotes, for repeating a user's input in a message. The text is made
/// safe to print, and is cut short with "..." after 24 code points.
std::string quote(std::string_view text);

}  // namespace arcade
