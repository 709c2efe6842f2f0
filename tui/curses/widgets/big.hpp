// Pictures and words made of square pixels. At scale 1, a pixel is one column by half a row.
#pragma once

#include <map>

#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

/// A string for each row. A dot is no pixel, and any other letter is one, of that kind.
using Bitmap = std::vector<std::string>;

/// The shade of each kind of pixel. A kind that is not there is not drawn.
using Palette = std::map<char, Shade>;

/// `corner` is in pixels. This and sprite() need tiles.
void paint(const Canvas& canvas, Point corner, const Bitmap& bitmap, const Palette& palette,
           int scale);
View sprite(const Bitmap& bitmap, const Palette& palette, int scale);

/// Odd scales need half blocks. On a terminal that lacks them, this is one less, so it may be 0.
int usable_scale(const Context& context, int scale);

/// In capitals, 5 pixels high, each of which is a #.
Bitmap lettering(const std::string& words);
/// The same as a view. At a scale that comes to 0, it is ordinary text.
View big(const Context& context, const Span& words, int scale);
/// A heading, as big as the window allows. Nothing, if there is no room for art.
View banner(const Context& context, const Span& words);
/// "Target 62". In a big window the number is big, for the back of the room.
View figure(const Context& context, const std::string& title, long long number, Style style);

}  // namespace arcade::curses
