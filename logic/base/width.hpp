// Measures text in the columns of a terminal.
#pragma once

#include <string>
#include <string_view>

namespace arcade {

/// Returns how many terminal columns a character takes: 2 for a wide one such as 数, 0 for a
/// combining accent, and otherwise 1. The result does not depend on the user's locale.
int width_of(char32_t character);
/// Returns how many terminal columns some UTF-8 text takes.
int width_of(std::string_view text);

/// Returns how many code points from the start of `text` fit in `width` terminal columns.
std::size_t count_fitting(std::u32string_view text, int width);

/// Returns `text` unchanged if it fits in `width` terminal columns. Otherwise cuts it short and
/// adds "...", so that the result, including the dots, fits.
std::string shorten(std::string_view text, int width);

/// Returns `times` copies of `text`, joined together. The result is empty if `times` is 0 or less.
std::string repeat(std::string_view text, int times);

}  // namespace arcade
