// The few styles that every screen is drawn in.
#pragma once

#include <optional>

#include "logic/colour.hpp"

namespace arcade::curses {

/// Each reads on both dark and light backgrounds.
enum class Tone { plain, dim, accent, good, bad, warm };

/// One of xterm's colours from 16 to 255, which no theme changes. 0 is none.
using Shade = std::uint8_t;

namespace shade {
constexpr Shade black = 16;
constexpr Shade white = 231;
constexpr Shade pale_blue = 153;
constexpr Shade pale_grey = 248;
constexpr Shade dark_tile = 236;
constexpr Shade light_tile = 238;
constexpr Shade blue = 25;
constexpr Shade bright_blue = 26;
constexpr Shade amber = 214;
constexpr Shade green = 28;
constexpr Shade red = 124;
}  // namespace shade

Shade shade_of(Tone tone);
/// As a light of that colour looks, however dim it is.
Shade shade_of(Colour colour);

struct Style {
    Tone tone = Tone::plain;
    bool bold = false;
    bool reverse = false;
    std::optional<Colour> colour;  ///< A beak's colour, instead of the tone.
    Shade ink = 0;                 ///< Instead of either, where there are 256 colours.
    Shade paper = 0;               ///< With none, text takes the paper that it is written on.
    bool operator==(const Style&) const = default;
};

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
