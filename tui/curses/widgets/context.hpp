// What drawing depends on, besides a screen's own state.
#pragma once

#include "robot/finch.hpp"
#include "tui/curses/drawing/charset.hpp"
#include "tui/curses/drawing/view.hpp"

namespace arcade::curses {

/// How much a window has room for. As it shrinks, art goes first, and then borders.
struct Detail {
    Extent least_window;
    int zoom;  ///< 0 at a desk. At 1 and 2, what matters is drawn big enough for a room.
    bool art;
    bool borders;
};

/// With a row left for tmux's status line.
inline constexpr Extent usual_window{80, 23};
inline constexpr int least_height_for_borders = 19;

/// The richest first. A screen gets the first that its window is big enough for and that it fits,
/// unless a plainer one would hide less of it.
inline constexpr std::array details{
    Detail{{180, 50}, 2, true, true}, Detail{{116, 35}, 1, true, true},
    Detail{usual_window, 0, true, true}, Detail{{56, least_height_for_borders}, 0, false, true},
    Detail{{50, 14}, 0, false, false}};

/// One length, at each level of zoom.
struct Sizes {
    int desk;
    int room;
    int hall;
};
/// Columns between things that belong together, and between things that do not.
inline constexpr Sizes small_space{1, 3, 5};
inline constexpr Sizes large_space{3, 7, 11};
/// Columns to a pixel, in pictures and headings.
inline constexpr Sizes art_scale{1, 2, 3};

struct Context : Detail {
    Time now;
    Charset charset;
    /// With 256 colours and half blocks there are tiles and pixel art. Otherwise there are lines,
    /// marks and ASCII art. Only widgets ask, so that each screen is written once.
    bool has_tiles;
    robot::Status finch;

    int size(Sizes sizes) const { return std::array{sizes.desk, sizes.room, sizes.hall}.at(zoom); }
    /// For something that should not be as big as the rest.
    Context at_zoom(int smaller) const {
        Context context = *this;
        context.zoom = smaller;
        return context;
    }
};

/// A column as wide as a screen's contents should be. Its width never depends on them.
inline View page(const Context& context, const Views& parts) {
    return max_width(context.size({72, 104, 150}), column(parts));
}

/// A box, if there is room for borders.
inline View panel(const Context& context, const View& view, Style style,
                  const std::string& title = {}) {
    return context.borders ? boxed(view, style, title) : view;
}

}  // namespace arcade::curses
