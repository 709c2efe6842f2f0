#include "tui/curses/drawing/style.hpp"

#include <algorithm>
#include <array>

namespace arcade::curses {
namespace {

// Shades 16 to 231 are a cube of red, green and blue, with these steps. The rest are greys.
constexpr Shade first_in_cube = 16;
constexpr Shade first_grey = 232;
constexpr std::array<std::uint8_t, 6> cube_steps{0, 95, 135, 175, 215, 255};

/// In the order of the tones. Each has a contrast of 4.5 to 1 or more with its kind of paper.
using ToneInks = std::array<Shade, 6>;
constexpr ToneInks on_page{253, 246, 75, 78, 210, 214};
constexpr ToneInks on_grey{255, 251, 117, 114, 217, 214};
constexpr ToneInks on_deep_colour{231, 195, 195, 194, 229, 229};
constexpr ToneInks on_pale_colour{16, 237, 19, 22, 88, 16};

const ToneInks& inks_for(Shade paper) {
    if (paper == shade::page) return on_page;
    const Colour colour = colour_of(paper);
    const int brightness = (2 * colour.red + 5 * colour.green + colour.blue) / 8;
    if (brightness > 150) return on_pale_colour;
    return paper >= first_grey ? on_grey : on_deep_colour;
}

/// The nearest in the cube at full brightness, with no part of it below that step.
Shade in_cube(Colour colour, int least_step) {
    const int brightest = std::max({colour.red, colour.green, colour.blue, std::uint8_t{1}});
    const auto step = [&](int part) {
        return std::max((255 * part / brightest - 30) / 40, least_step);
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
    return colour == colours::off ? unlit : in_cube(colour, 0);
}

Colour colour_of(Shade shade) {
    if (shade >= first_grey) {
        const auto grey = static_cast<std::uint8_t>(8 + 10 * (shade - first_grey));
        return {grey, grey, grey};
    }
    const int place = shade - first_in_cube;
    return {cube_steps.at(place / 36), cube_steps.at(place / 6 % 6), cube_steps.at(place % 6)};
}

Inks inks_of(const Style& style) {
    const Shade paper = style.paper != 0 ? style.paper : shade::page;
    if (style.ink != 0) return {style.ink, paper};
    // A beak's colour is paled, so that words in it can be read.
    if (style.colour && paper == shade::page) return {in_cube(*style.colour, 2), paper};
    return {inks_for(paper).at(static_cast<int>(style.tone)), paper};
}

}  // namespace arcade::curses
