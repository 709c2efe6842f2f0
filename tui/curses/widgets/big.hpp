// Pixel art and big lettering, drawn with block characters. A pixel is roughly square: at scale 1
// it is one column wide and half a row high, and at scale N it is N times as large each way.
#pragma once

#include <map>

#include "tui/curses/widgets/context.hpp"

namespace arcade::curses {

/// A picture, with one string for each row and one character for each pixel. A '.' is transparent.
/// Any other character stands for a colour, which a Palette supplies.
using Bitmap = std::vector<std::string>;

/// The colour of each character in a Bitmap. A character that is not in the map is not drawn.
using Palette = std::map<char, Shade>;

/// Returns a view of the bitmap in colour, enlarged by `scale`. Returns `fallback` instead if the
/// terminal cannot show pixel art, or if `scale` is 0.
View sprite(const Context& context, const Bitmap& bitmap, const Palette& palette, int scale,
            const View& fallback);

/// Returns the nearest size of big letters that this terminal can draw. `scale` is the wanted width
/// of one pixel, in columns. An odd scale needs half-block characters, so without them it is
/// reduced by one, possibly to 0.
int usable_scale(const Context& context, int scale);

/// The number of rows of pixels in the bitmap of a big letter, before the letter is enlarged. A
/// pixel here is one square block of the letter's shape.
constexpr int letter_height = 5;

/// Draws `words` on the canvas in big capital letters, whose pixels are `scale` columns wide.
/// `corner` is their top left corner, with x in columns and y in half rows. `scale` must be above
/// 0, and must be even unless the terminal has half-block characters.
void write_big(const Canvas& canvas, const Context& context, Point corner, const Span& words,
               int scale);
/// Returns a view of `words` in big capital letters, drawn with block characters. Each dot of a
/// letter is `scale` columns wide. A character that has no big form is left blank. At scale 0, the
/// view is ordinary text.
///
/// On a terminal without half-block characters (▀ and ▄), `scale` is rounded down to an even
/// number.
View big_text(const Context& context, const Span& words, int scale);
/// Returns `words` as a heading in big letters, whose size depends on the zoom. If the terminal
/// cannot draw that size, the heading is spaced-out text between two lines. Returns an empty view
/// if there is no room for artwork.
View banner(const Context& context, const Span& words);
/// Returns a view of a title and a number, such as "Target 62". In a big window the number is in
/// big digits, so that it can be read across a room. The view keeps room for the number `largest`,
/// so that the title does not move when the number changes.
View labelled_number(const Context& context, const std::string& title, int number, int largest,
                     Style style);

}  // namespace arcade::curses
