// UTF-8, and making text from outside safe to show.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// Stands for bytes that are no character.
constexpr char32_t replacement_character = 0xfffd;

/// Bad bytes become the replacement character. Neither function depends on the locale.
std::u32string from_utf8(std::string_view bytes);
std::string to_utf8(std::u32string_view text);

/// Where each character ends, as a person sees them:
/// a letter and its accents are one, as is a flag.
std::vector<std::size_t> character_ends(std::u32string_view text);

/// The same for texts that differ only in case, width, invisible marks, or how an accent is typed.
std::string folded(std::string_view text);
std::string without_accents(std::string_view text);
/// Letter by letter, in any script.
std::string in_small_letters(std::string_view text);

bool is_visible(char32_t character);
/// As Hebrew and Arabic letters are.
bool is_right_to_left(char32_t character);

/// Whether a terminal would obey this character, or reorder text for it, rather than show it.
bool is_control(char32_t character);

/// Valid UTF-8 with no control codes, cut with "..." after `limit` characters.
std::string printable(std::string_view text, std::size_t limit = std::string_view::npos);

/// A short printable quotation of what someone typed, for a message.
std::string quote(std::string_view text);

}  // namespace arcade
