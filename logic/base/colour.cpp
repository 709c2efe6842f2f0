#include "logic/base/colour.hpp"

#include <algorithm>
#include <array>

namespace arcade {
namespace {

/// A pure colour at full brightness, and its everyday name.
struct NamedHue {
    const char* name;
    Colour colour;
};

constexpr std::array named_hues{
    NamedHue{"red", colours::red},
    NamedHue{"orange", colours::amber},
    NamedHue{"yellow", {.red = 255, .green = 255, .blue = 0}},
    NamedHue{"green", colours::green},
    NamedHue{"teal", {.red = 0, .green = 255, .blue = 255}},
    NamedHue{"blue", colours::blue},
    NamedHue{"purple", {.red = 255, .green = 0, .blue = 255}},
};

/// Returns the sum of the differences between two colours' channels.
int colour_distance(Colour first, Colour second) {
    return std::abs(first.red - second.red) + std::abs(first.green - second.green) +
           std::abs(first.blue - second.blue);
}

}  // namespace

std::string name(Colour colour) {
    if (colour == colours::off) return "dark";

    // Any colour is a mix of white light and a pure hue. The dimmest channel gives the white.
    const int brightest = std::max({colour.red, colour.green, colour.blue});
    const int white = std::min({colour.red, colour.green, colour.blue});
    if (white == brightest) return "white";

    // Remove the white, and scale what remains up to full brightness.
    const auto purified = [&](int channel) {
        return brightness(channel - white, brightest - white);
    };
    const Colour hue{purified(colour.red), purified(colour.green), purified(colour.blue)};
    const NamedHue nearest = std::ranges::min(
        named_hues, {}, [&](const NamedHue& named) { return colour_distance(hue, named.colour); });

    const bool is_pale = 2 * white >= brightest;
    return std::string(is_pale ? "pale " : "") + nearest.name;
}

}  // namespace arcade
