// The few styles that every screen is drawn in.
#pragma once

#include <optional>

#include "logic/colour.hpp"

namespace arcade::curses {

/// Each reads on both dark and light backgrounds.
enum class Tone { plain, dim, accent, good, bad, warm };

struct Style {
    Tone tone = Tone::plain;
    bool bold = false;
    bool reverse = false;
    std::optional<Colour> colour;  ///< A beak's colour, instead of the tone.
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
