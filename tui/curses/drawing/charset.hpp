// Support for terminals that cannot show every character. Screens are written once, in Unicode, and
// a character that the terminal lacks is replaced with a similar one.
#pragma once

namespace arcade::curses {

/// The set of characters that a terminal can show.
enum class Charset {
    unicode,
    console,  ///< The Linux console, which has lines and a few shapes, but no half blocks or suits.
    ascii,
};

/// Returns `character` if a terminal with this `charset` can show it, or else a similar character
/// that it can show. Returns '?' for a control character, or if there is no substitute.
char32_t drawable(char32_t character, Charset charset);

/// Returns true if the character is only decoration, such as a line, a block, a dot or a space.
/// Nobody has to read such a character, so it may be drawn with low contrast.
bool is_ornament(char32_t character);

}  // namespace arcade::curses
