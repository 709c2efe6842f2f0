// Shows part of a view that is too tall, and lets the user move through it.
#pragma once

#include "tui/curses/drawing/view.hpp"
#include "tui/curses/input.hpp"

namespace arcade::curses {

class Scroller {
public:
    /// `wanted` is a row to bring into view, each time that it changes.
    View view(const View& contents, std::optional<int> wanted = {});
    /// Up, down, PgUp, PgDn, Home and End scroll, if there is anything to scroll.
    bool press(Key pressed);
    /// How far a page moves it. One row stays in view, so that the reader keeps their place.
    int stride() const { return std::max(place_.page - 1, 1); }

private:
    /// Where it stood when it was last shown.
    struct Place {
        int first = 0;  ///< The top row in view.
        int hidden_rows = 0;
        int page = 0;  ///< How many rows are in view.
        std::optional<int> wanted;
    };

    void draw(const Canvas& canvas, const View& contents, std::optional<int> wanted);

    Place place_;
};

/// The first of `shown` things, out of `count`, that keeps `wanted` in view and moves least.
int scroll_to(int wanted, int first, int shown, int count);

}  // namespace arcade::curses
