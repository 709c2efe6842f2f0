// The text styles that every screen uses, and the terminal colours that they turn into.
#pragma once

#include <optional>

#include "logic/base/colour.hpp"

namespace arcade::curses {

/// The role of some text, such as good news or an error. The text's actual colour is chosen from
/// its tone, so that it can be read on its background.
enum class Tone { plain, dim, accent, good, bad, warm };

/// A colour, as a number from 16 to 255 in xterm's 256-colour palette. Terminal themes do not
/// change these colours. The value 0 means that no colour is set.
using Shade = std::uint8_t;

namespace shade {
/// The near-black background of the whole window, as a number in xterm's 256-colour palette.
constexpr Shade page = 234;
/// A dark grey background, a little lighter than the window's. The number is an index into xterm's
/// 256-colour palette.
constexpr Shade dark_tile = 236;
/// A grey background, lighter than `dark_tile`. The number is from xterm's 256-colour palette.
constexpr Shade light_tile = 238;

// These numbers are also from xterm's 256-colour palette.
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

/// Returns the colour that text of this tone has on the window's usual background.
Shade shade_of(Tone tone);
/// Returns the xterm palette colour with which to draw a light of this colour, such as the robot's
/// beak. A dim colour is raised to full brightness, and a light that is off gives grey.
Shade shade_of(Colour colour);
/// Returns the red, green and blue values of a palette colour. The shade must not be 0.
Colour colour_of(Shade shade);

/// How a piece of text looks: its colours, and whether it is bold or in reverse video.
struct Style {
    /// The role of the text, such as good news or an error, from which its colour is chosen.
    Tone tone = Tone::plain;
    bool bold = false;
    bool reverse = false;  ///< True to swap the foreground and background colours.
    /// The colour of text that stands for a light, such as the robot's beak. The nearest readable
    /// colour is drawn. It is used instead of `tone` only in these cases:
    /// - The terminal has 256 colours, and the text is on the window's usual background.
    /// - The terminal has 8 colours, and the text is a symbol that is not in reverse video.
    std::optional<Colour> colour;
    /// The text's colour, as a number from 16 to 255 in xterm's palette, or 0 if it is not set. On
    /// a terminal with 256 colours, it overrides both `tone` and `colour`.
    Shade foreground = 0;
    /// The background colour. If it is 0, the text keeps the background that it is written on.
    Shade background = 0;
    bool operator==(const Style&) const = default;
};

/// The foreground and background colours of a cell.
struct ColourPair {
    /// The foreground colour.
    Shade foreground;
    /// The background colour.
    Shade background;
};
/// Returns the foreground and background colours of a style on a terminal with 256 colours. A style
/// that sets no colours gets the program's default colours, never the terminal's. The colours are
/// not swapped for `style.reverse`, because the terminal does that.
ColourPair colour_pair_of(const Style& style);

/// The ready-made text styles that the screens share.
namespace style {
/// Ordinary text, in the default colour and not bold.
inline constexpr Style plain{};
/// Ordinary text in bold.
inline constexpr Style strong{.bold = true};
/// Grey text, for things of little importance. A terminal with few colours dims only decorations
/// such as lines, and not letters.
inline constexpr Style dim{.tone = Tone::dim};
/// Bold text in the highlight colour, for things that should catch the eye.
inline constexpr Style accent{.tone = Tone::accent, .bold = true};
/// Bold text in the colour for good news.
inline constexpr Style good{.tone = Tone::good, .bold = true};
/// Bold text in the colour for bad news and errors.
inline constexpr Style bad{.tone = Tone::bad, .bold = true};
/// Bold text in amber, for notices and headings. On a terminal with only 8 colours, letters keep
/// the default colour. Decorations such as lines are magenta there.
inline constexpr Style warm{.tone = Tone::warm, .bold = true};
/// Bold reverse video in the highlight colour, for the selected item.
inline constexpr Style selected{.tone = Tone::accent, .bold = true, .reverse = true};
}  // namespace style

}  // namespace arcade::curses
