#include "tui/curses/drawing/style.hpp"

#include <algorithm>
#include <array>

namespace arcade::curses {
namespace {

// Shades 16 to 231 form a 6x6x6 cube, in which red, green and blue each take one of the values in
// `cube_steps`. Shades from 232 on are greys.
constexpr Shade first_in_cube = 16;
constexpr Shade first_grey = 232;
constexpr std::array<std::uint8_t, 6> cube_steps{0, 95, 135, 175, 215, 255};

/// The text colour for each Tone, in the order of that enum. In the tables below, each has a
/// contrast of at least 4.5 to 1 with the kind of background that the table is named for.
using ToneColours = std::array<Shade, 6>;
constexpr ToneColours on_page{253, 246, 75, 78, 210, 214};
constexpr ToneColours on_grey{255, 251, 117, 114, 217, 214};
constexpr ToneColours on_deep_colour{231, 195, 195, 194, 229, 229};
constexpr ToneColours on_pale_colour{16, 237, 19, 22, 88, 16};

/// Returns the table of text colours that can be read on this background.
const ToneColours& text_colours_for(Shade background) {
    if (background == shade::page) return on_page;
    const Colour colour = colour_of(background);
    const int brightness = (2 * colour.red + 5 * colour.green + colour.blue) / 8;
    if (brightness > 150) return on_pale_colour;
    return background >= first_grey ? on_grey : on_deep_colour;
}

/// Raises the colour to full brightness, and returns the nearest shade in the colour cube. Red,
/// green and blue are each kept at `min_step` or above, so a higher step gives a paler shade.
Shade nearest_in_cube(Colour colour, int min_step) {
    const int brightest = std::max({colour.red, colour.green, colour.blue, std::uint8_t{1}});
    const auto step = [&](int channel) {
        return std::max((255 * channel / brightest - 30) / 40, min_step);
    };
    // Pure blue is too dark for the page, so it gets a little green.
    const int green = std::max(step(colour.green), colour.blue == brightest ? 1 : 0);
    return first_in_cube + 36 * step(colour.red) + 6 * green + step(colour.blue);
}

}  // namespace

Shade shade_of(Tone tone) {
    return on_page.at(static_cast<int>(tone));
}

Shade shade_of(Colour colour) {
    constexpr Shade unlit = 243;
    return colour == colours::off ? unlit : nearest_in_cube(colour, 0);
}

Colour colour_of(Shade shade) {
    if (shade >= first_grey) {
        const auto grey = static_cast<std::uint8_t>(8 + 10 * (shade - first_grey));
        return {grey, grey, grey};
    }
    const int index = shade - first_in_cube;
    return {cube_steps.at(index / 36), cube_steps.at(index / 6 % 6), cube_steps.at(index % 6)};
}

ColourPair colour_pair_of(const Style& style) {
    const Shade background = style.background != 0 ? style.background : shade::page;
    if (style.foreground != 0) return {style.foreground, background};
    // A beak's colour is made paler, so that text in that colour can be read.
    constexpr int pale_step = 2;
    if (style.colour && background == shade::page)
        return {nearest_in_cube(*style.colour, pale_step), background};
    return {text_colours_for(background).at(static_cast<int>(style.tone)), background};
}

}  // namespace arcade::curses
