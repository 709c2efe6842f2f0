// A grid of cells: what a screen draws on, what the terminal shows, and what a test reads.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tui/curses/drawing/geometry.hpp"
#include "tui/curses/drawing/style.hpp"

namespace arcade::curses {

using Action = std::function<void()>;

/// What one cell shows.
struct Glyph {
    /// A character, and then any accents on it. All 0 in the second cell of a wide character.
    std::array<char32_t, 4> characters{U' '};
    Style style;
    bool operator==(const Glyph&) const = default;
};

/// An area that answers a click.
struct Hotspot {
    Rect area;
    Action click;
    Action hover;  ///< May be empty. It must change nothing but what is selected.
};

struct Picture {
    explicit Picture(Extent extent = {}) : size(extent), glyphs(extent.width * extent.height) {}

    Glyph& at(Point point) { return glyphs[point.y * size.width + point.x]; }
    const Glyph& at(Point point) const { return glyphs[point.y * size.width + point.x]; }
    /// The topmost, or null.
    const Hotspot* hotspot_at(Point point) const;
    /// A line for each row, without the styles.
    std::string text() const;

    Extent size;
    std::vector<Glyph> glyphs;
    std::vector<Hotspot> hotspots;  ///< A later one lies over an earlier one.
    /// Drawing changes nothing. What it works out, such as how far a list is scrolled, is kept by
    /// these, if this is the picture that the user sees.
    std::vector<Action> when_shown;
    std::optional<Point> cursor;         ///< On the selection, where a screen reader looks.
    std::vector<std::string> big_words;  ///< What is written in pixels, and so is not in text().
    int hidden = 0;           ///< How many rows, cells or the like had to be left out of view.
    bool has_art = false;     ///< There was room for the Finch and the other pictures.
    bool overflowed = false;  ///< Something was cut off, or drawn over something else.
};

}  // namespace arcade::curses
