// Pictures and words made of square pixels. At scale 1, a pixel is one column by half a row.
#pragma once

#include <map>

#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

/// A string for each row. A dot is no pixel, and any other letter is one, of that kind.
using Bitmap = std::vector<std::string>;

/// The shade of each kind of pixel. A kind that is not there is not drawn.
using Palette = std::map<char, Shade>;

/// The picture in pixels. Without tiles, or at scale 0, it is `plain` instead.
View sprite(const Context& context, const Bitmap& bitmap, const Palette& palette, int scale,
            const View& plain);

/// Odd scales need half blocks. On a terminal that lacks them, this is one less, so it may be 0.
int usable_scale(const Context& context, int scale);

constexpr int letter_height = 5;

/// In capitals, from a corner that is given in pixels. The scale must be usable.
void write_big(const Canvas& canvas, const Context& context, Point corner, const Span& words,
               int scale);
/// The same as a view. At a scale that comes to 0, it is ordinary text.
View big(const Context& context, const Span& words, int scale);
/// A heading, as big as the window allows. Nothing, if there is no room for art.
View banner(const Context& context, const Span& words);
/// "Target 62". In a big window the number is big, for the back of the room. Room is kept for
/// `largest`, so that the title stays where it is.
View figure(const Context& context, const std::string& title, int number, int largest, Style style);

}  // namespace arcade::curses
