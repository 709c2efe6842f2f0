// RGB colours, for the light in the Finch's beak and for its picture on screen.
#pragma once

#include <cstdint>
#include <string>

namespace arcade {

/// A colour of light. Each channel runs from 0 (off) to 255 (full brightness).
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    bool operator==(const Colour&) const = default;
};

/// The colours that the games refer to by name.
namespace colours {
/// The colour of a light that is switched off.
inline constexpr Colour off{.red = 0, .green = 0, .blue = 0};
inline constexpr Colour red{.red = 255, .green = 0, .blue = 0};
inline constexpr Colour green{.red = 0, .green = 255, .blue = 0};
inline constexpr Colour blue{.red = 0, .green = 0, .blue = 255};
inline constexpr Colour white{.red = 255, .green = 255, .blue = 255};
inline constexpr Colour amber{.red = 255, .green = 140, .blue = 0};
}  // namespace colours

/// Returns the nearest everyday name for a colour, such as "orange" or "pale blue", for players
/// who cannot see the colour itself. Returns "dark" for `colours::off`.
std::string name(Colour colour);

/// Converts the fraction `part / whole` to a colour channel's value, rounded to the nearest whole
/// number from 0 to 255. `whole` must be positive, and `part` must be from 0 to `whole`.
constexpr std::uint8_t brightness(int part, int whole) {
    return (255 * part + whole / 2) / whole;
}

}  // namespace arcade
