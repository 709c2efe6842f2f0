// Context, which tells a screen everything that its drawing depends on besides its own state: how
// much room there is, what the terminal can show, the time, and the robot's status.
#pragma once

#include "robot/finch.hpp"
#include "tui/curses/drawing/charset.hpp"
#include "tui/curses/drawing/view.hpp"

namespace arcade::curses {

/// A level of detail: how richly a screen is drawn in a window of some size. As the window shrinks,
/// the zoom is reduced first, then the artwork is dropped, and then the borders.
struct DetailLevel {
    /// The smallest window that this level of detail may be used in.
    Extent min_window;
    /// How much the screen is enlarged, from 0 to 2. Zoom 0 is for one player at a desk. At 1 and
    /// 2, the important parts are drawn big enough to read across a room or a hall.
    int zoom;
    /// True if there is room for artwork, such as the Finch and big headings.
    bool has_art;
    /// True if there is room for borders around panels and buttons.
    bool has_borders;
};

/// The size of a standard 80x24 terminal, less one row for tmux's status line.
inline constexpr Extent usual_window{80, 23};
/// The fewest rows that a window must have for borders to be drawn.
inline constexpr int min_height_for_borders = 19;

/// The five ways to draw a screen, from the largest with artwork to the smallest without borders.
/// The app skips any whose `min_window` does not fit in the window. Of the rest, it uses the first
/// that shows the whole screen. If none does, it prefers the one that leaves the least out of view.
inline constexpr std::array detail_levels{
    DetailLevel{.min_window = {180, 50}, .zoom = 2, .has_art = true, .has_borders = true},
    DetailLevel{.min_window = {116, 35}, .zoom = 1, .has_art = true, .has_borders = true},
    DetailLevel{.min_window = usual_window, .zoom = 0, .has_art = true, .has_borders = true},
    DetailLevel{.min_window = {56, min_height_for_borders},
                .zoom = 0,
                .has_art = false,
                .has_borders = true},
    DetailLevel{.min_window = {50, 14}, .zoom = 0, .has_art = false, .has_borders = false}};

/// A width, height or scale that has one value for each of the three zoom levels. A bigger window
/// gets a higher zoom. Context::size() picks the value for the current zoom.
struct SizeByZoom {
    /// The value at zoom 0, the normal size, which suits one player at a desk.
    int desk;
    /// The value at zoom 1, when the screen is enlarged enough to read across a room.
    int room;
    /// The value at zoom 2, the largest, when the screen is enlarged enough to read across a hall.
    int hall;
};
/// The number of empty columns between two buttons in a row, for each size of window.
inline constexpr SizeByZoom button_gap{.desk = 2, .room = 4, .hall = 6};
/// The number of empty columns between separate parts of a screen. The gap grows with the zoom:
/// `desk` is for the normal size, and `room` and `hall` are for bigger windows.
inline constexpr SizeByZoom large_space{.desk = 3, .room = 7, .hall = 11};
/// The width in columns of one pixel of a picture or a big heading.
inline constexpr SizeByZoom art_scale{.desk = 1, .room = 2, .hall = 3};

/// The conditions that a screen is drawn in: the level of detail, the time, what the terminal can
/// show, and the robot's status.
struct Context : DetailLevel {
    Time now;         ///< The moment to draw, which animations depend on.
    Charset charset;  ///< The characters that the terminal can show.
    /// True if the terminal has 256 colours and half blocks, so widgets can draw coloured tiles and
    /// pixel art. Otherwise they use the "plain look": lines, symbols and ASCII art. Only widgets
    /// read this flag, so that each screen is written once for both looks.
    bool has_tiles;
    robot::Status finch;  ///< What the robot is doing, which the Finch on screen copies.

    /// Returns the value in `sizes` that is for the current zoom level.
    int size(SizeByZoom sizes) const {
        return std::array{sizes.desk, sizes.room, sizes.hall}.at(zoom);
    }
    /// Returns a copy of this context with another zoom level, for drawing one part of a screen
    /// smaller than the rest.
    Context at_zoom(int new_zoom) const {
        Context context = *this;
        context.zoom = new_zoom;
        return context;
    }
};

/// Returns `parts` stacked from top to bottom, in an area of the standard width for a screen's
/// contents: 72, 104 or 150 columns, depending on the zoom. The area is narrower if room is short,
/// and wider only if a part needs more.
inline View page(const Context& context, const Views& parts) {
    return preferred_width(context.size({72, 104, 150}), column(parts));
}

/// Returns `view` inside a border that is drawn in `style`, with `title` in its top edge. If the
/// window has no room for borders, returns `view` unchanged, without the title.
inline View panel(const Context& context, const View& view, Style style,
                  const std::string& title = {}) {
    return context.has_borders ? boxed(view, style, title) : view;
}

}  // namespace arcade::curses
