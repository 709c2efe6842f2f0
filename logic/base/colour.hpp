// A colour of light. Each choice in a duel has one, which the Finch shows on its beak.
#pragma once

#include <cstdint>
#include <string>

namespace arcade {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    bool operator==(const Colour&) const = default;
};

namespace colours {
inline constexpr Colour off{0, 0, 0};
inline constexpr Colour red{255, 0, 0};
inline constexpr Colour green{0, 255, 0};
inline constexpr Colour blue{0, 0, 255};
inline constexpr Colour white{255, 255, 255};
inline constexpr Colour amber{255, 140, 0};
}  // namespace colours

/// The nearest of a few plain names, for those who cannot see it.
std::string name(Colour colour);

/// The brightness that is `part` out of `whole`, to the nearest step.
constexpr std::uint8_t brightness(int part, int whole) {
    return (255 * part + whole / 2) / whole;
}

}  // namespace arcade
