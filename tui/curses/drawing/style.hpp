// The few styles that every screen is drawn in, and the colours that they come to.
#pragma once

#include <optional>

#include "logic/base/colour.hpp"

namespace arcade::curses {

/// What some text means. Its ink is chosen to suit the paper that it is on.
enum class Tone { plain, dim, accent, good, bad, warm };

/// One of xterm's colours from 16 to 255, which no theme changes. 0 is none.
using Shade = std::uint8_t;

namespace shade {
constexpr Shade page = 234;
constexpr Shade dark_tile = 236;
constexpr Shade light_tile = 238;
constexpr Shade grey = 242;
constexpr Shade pale_grey = 249;
constexpr Shade black = 16;
constexpr Shade white = 231;
constexpr Shade pale_blue = 153;
constexpr Shade blue = 25;
constexpr Shade bright_blue = 26;
constexpr Shade amber = 214;
constexpr Shade green = 28;
constexpr Shade red = 124;
}  // namespace shade

/// As it is on the page.
Shade shade_of(Tone tone);
/// As a light of that colour looks, however dim it is.
Shade shade_of(Colour colour);
Colour colour_of(Shade shade);

struct Style {
    Tone tone = Tone::plain;
    bool bold = false;
    bool reverse = false;
    std::optional<Colour> colour;  ///< A beak's colour, instead of the tone.
    Shade ink = 0;                 ///< Instead of either, where there are 256 colours.
    Shade paper = 0;               ///< With none, text takes the paper that it is written on.
    bool operator==(const Style&) const = default;
};

struct Inks {
    Shade ink;
    Shade paper;
};
/// With 256 colours we paint the page too, so both are known. Reversing is left to the terminal.
Inks inks_of(const Style& style);

namespace style {
inline constexpr Style plain{};
inline constexpr Style strong{.bold = true};
inline constexpr Style dim{Tone::dim};
inline constexpr Style accent{Tone::accent, true};
inline constexpr Style good{Tone::good, true};
inline constexpr Style bad{Tone::bad, true};
inline constexpr Style warm{Tone::warm, true};
inline constexpr Style selected{Tone::accent, true, true};
}  // namespace style

}  // namespace arcade::curses
