// Scroller, which shows part of a view that is too tall and lets the user scroll through it.
#pragma once

#include "tui/curses/drawing/view.hpp"
#include "tui/curses/input.hpp"

namespace arcade::curses {

/// Scrolls a view vertically, and remembers the scroll position from one frame to the next.
class Scroller {
public:
    /// Returns a view that shows as much of `contents` as fits, with clickable arrows if there is
    /// more. Whenever `focus_row` changes, the view scrolls to show that row of the contents.
    View view(const View& contents, std::optional<int> focus_row = {});
    /// Scrolls for Up, Down, k, j, PgUp, PgDn, Home or End, and returns true. Returns false for any
    /// other key, or if all the contents are already in view.
    bool press(Key pressed);
    /// Returns how many rows PgUp or PgDn scrolls. That is one less than a full page, so that the
    /// reader keeps their place.
    int page_step() const { return std::max(viewport_.visible_rows - 1, 1); }

private:
    /// The part of the contents that is in view.
    struct Viewport {
        int first_row = 0;     ///< The row of the contents that is at the top of the view.
        int hidden_rows = 0;   ///< How many rows are out of view, above and below together.
        int visible_rows = 0;  ///< How many rows are in view.
        /// The row that the caller last asked to bring into view, or nullopt if it asked for none.
        std::optional<int> focus_row;
    };

    /// Draws the rows of `contents` that fit on the canvas, with arrows if more rows are hidden. If
    /// `focus_row` has changed since the last frame, first scrolls that row into view.
    ///
    /// The app may draw several trial layouts for one frame. The scroller keeps the scroll position
    /// only from the layout that is shown.
    void draw(const Canvas& canvas, const View& contents, std::optional<int> focus_row);

    /// The rows that were in view in the last frame, adjusted by any scrolling since then.
    Viewport viewport_;
};

/// Returns the index of the first item to show in a scrolling list, so that item `wanted` is in
/// view and the list moves as little as possible from `current_first`. The list has `total_count`
/// items, of which `visible_count` fit in view.
int first_visible_index(int wanted, int current_first, int visible_count, int total_count);

}  // namespace arcade::curses
