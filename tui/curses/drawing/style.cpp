#include "tui/curses/drawing/style.hpp"

#include <algorithm>

namespace arcade::curses {

Shade shade_of(Tone tone) {
    switch (tone) {
        case Tone::dim: return 244;
        case Tone::accent: return 32;
        case Tone::good: return 35;
        case Tone::bad: return 167;
        case Tone::warm: return 172;
        case Tone::plain: break;
    }
    return 0;
}

Shade shade_of(Colour colour) {
    constexpr Shade unlit = 243;
    constexpr Shade nearly_white = 255;
    const int brightest = std::max({colour.red, colour.green, colour.blue});
    if (brightest == 0) return unlit;
    if (colour.red == colour.green && colour.green == colour.blue) return nearly_white;
    // Shades 16 to 231 are a cube, whose steps are 0, 95, 135, 175, 215 and 255. At full strength,
    // a colour that is mostly green is too pale for a white background, and pure blue is too dark
    // for a black one.
    const int full = colour.green == brightest ? 215 : 255;
    const auto step = [&](int part) { return std::max(full * part / brightest - 30, 0) / 40; };
    const int green = std::max(step(colour.green), colour.blue == brightest ? 1 : 0);
    return 16 + 36 * step(colour.red) + 6 * green + step(colour.blue);
}

}  // namespace arcade::curses
