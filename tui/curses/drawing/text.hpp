// Styled text, and how much room it takes.
#pragma once

#include <string>
#include <vector>

#include "tui/curses/drawing/style.hpp"

namespace arcade::curses {

/// Some words in one style.
struct Span {
    std::string text;
    Style style;
};
using Spans = std::vector<Span>;

/// In columns: 2 for a wide character, and 0 for an accent.
int width_of(char32_t character);
int width_of(std::string_view text);
int width_of(const Spans& spans);

/// Breaks the text at spaces and newlines, into lines that fit.
std::vector<Spans> wrap(const Spans& spans, int width);
/// Ends the text with "..." if it is too wide.
std::string shorten(std::string_view text, int width);

std::string repeat(std::string_view text, int times);

}  // namespace arcade::curses
