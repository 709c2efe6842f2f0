// Pictures and words made of square pixels. At scale 1, a pixel is one column by half a row.
#pragma once

#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

/// A string for each row. A dot is no pixel, and any other letter is one, of that kind.
using Bitmap = std::vector<std::string>;

/// Odd scales need half blocks. On a terminal that lacks them, this is one less, so it may be 0.
int usable_scale(const Context& context, int scale);

/// `scale` must be usable, and not 0.
View pixels(const Bitmap& bitmap, int scale, const std::function<Style(char)>& style_of);

/// In capitals, 5 pixels high. At a scale that comes to 0, it is ordinary text.
View big(const Context& context, const Span& words, int scale);
/// A heading, as big as the window allows. Nothing, if there is no room for art.
View banner(const Context& context, const Span& words);
/// "Target 62". In a big window the number is under that too, for the back of the room.
View figure(const Context& context, const std::string& title, long long number, Style style);

}  // namespace arcade::curses
