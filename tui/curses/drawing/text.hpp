// Styled text, and how much room it takes.
#pragma once

#include <string>
#include <vector>

#include "logic/base/width.hpp"
#include "tui/curses/drawing/style.hpp"

namespace arcade::curses {

/// Some words in one style.
struct Span {
    std::string text;
    Style style;
};
using Spans = std::vector<Span>;

using arcade::width_of;
/// Returns how many columns the spans take.
int width_of(const Spans& spans);

/// Breaks the text at spaces and newlines, into lines that fit.
std::vector<Spans> wrap(const Spans& spans, int width);

}  // namespace arcade::curses
