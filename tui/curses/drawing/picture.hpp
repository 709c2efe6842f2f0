// Picture, a grid of character cells in memory. A screen draws on a picture, and then the terminal
// shows it or a test reads it.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tui/curses/drawing/geometry.hpp"
#include "tui/curses/drawing/style.hpp"

namespace arcade::curses {

/// A callback, such as the one that runs when a key is pressed or a button is clicked.
using Action = std::function<void()>;

/// The contents of one cell of the screen: a character and its style.
struct Glyph {
    /// The character, followed by any combining accents on it. Unused elements are 0. In the second
    /// cell of a double-width character, every element is 0.
    std::array<char32_t, 4> characters{U' '};
    /// How the cell's character looks: its colours, and whether it is bold or in reverse video.
    Style style;
    bool operator==(const Glyph&) const = default;
};

/// An area of the screen that responds to the mouse.
struct Hotspot {
    /// The rectangle of the window that responds to the mouse, in columns and rows.
    Rect area;
    Action click;  ///< Runs when the area is clicked.
    /// Runs when the mouse moves over the area. It may be empty, and it must change nothing except
    /// the selection.
    Action hover;
};

/// One drawn frame of the whole terminal window. It holds the character and style at each position,
/// and the areas that can be clicked. It also notes anything that did not fit.
struct Picture {
    /// Makes a blank picture with the given number of columns and rows.
    explicit Picture(Extent extent = {}) : size(extent), glyphs(extent.width * extent.height) {}

    /// Returns the cell at `point`, which must be inside the picture.
    Glyph& at(Point point) { return glyphs[point.y * size.width + point.x]; }
    /// Returns the cell at `point`, which must be inside the picture.
    const Glyph& at(Point point) const { return glyphs[point.y * size.width + point.x]; }
    /// Returns the topmost clickable area that contains `point`, or null if there is none.
    const Hotspot* hotspot_at(Point point) const;
    /// Returns true if the picture has a dialog's box and `point` is outside it, where the screen
    /// under the dialog is shown dimmed. Always returns false for the window's top and bottom rows.
    bool is_behind_dialog(Point point) const {
        return dialog_area && !dialog_area->contains(point) && point.y > 0 &&
               point.y < size.height - 1;
    }

    /// The picture's width in columns and height in rows.
    Extent size;
    /// The cells, row by row from the top left.
    std::vector<Glyph> glyphs;
    /// The clickable areas. Where two overlap, the later one is on top.
    std::vector<Hotspot> hotspots;
    /// Actions to run only if this picture reaches the terminal. The app may draw several pictures
    /// to find a layout that fits, so drawing must not change state. These actions save what the
    /// drawing worked out, such as how far a list is scrolled.
    std::vector<Action> when_shown;
    /// Where to put the terminal's cursor, or nullopt if no view has placed it. It goes on the
    /// selected item, because a screen reader reads from there.
    std::optional<Point> cursor;
    /// The cells that a dialog's box covers, or nullopt if the picture has no such box.
    std::optional<Rect> dialog_area;
    /// How many rows, board cells or other items are scrolled out of view.
    int hidden_count = 0;
    /// True if something was cut off, or was drawn over something else.
    bool overflowed = false;
};

}  // namespace arcade::curses
