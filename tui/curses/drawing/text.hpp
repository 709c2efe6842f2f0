// Styled text, with functions that measure it and wrap it into lines.
#pragma once

#include <string>
#include <vector>

#include "logic/base/width.hpp"
#include "tui/curses/drawing/style.hpp"

namespace arcade::curses {

/// A piece of UTF-8 text that is all in one style.
struct Span {
    /// The text, in UTF-8.
    std::string text;
    /// How the text looks: its colours, and whether it is bold or in reverse video.
    Style style;
};
/// Text in several styles, as pieces that are drawn one after another.
using Spans = std::vector<Span>;

using arcade::width_of;
/// Returns how many columns the spans take.
int width_of(const Spans& spans);

/// Breaks the text at spaces and newlines, and returns lines of at most `width` columns. A word
/// that is longer than a line is split.
std::vector<Spans> wrap(const Spans& spans, int width);

}  // namespace arcade::curses
