// Shows part of a view that is too tall, and lets the user move through it.
#pragma once

#include "tui/curses/drawing/view.hpp"
#include "tui/curses/input.hpp"

namespace arcade::curses {

class Scroller {
public:
    /// `wanted` is a row to bring into view, each time that it changes.
    View view(const View& contents, std::optional<int> wanted = {});
    /// Up and down scroll, if there is anything to scroll.
    bool press(Key pressed);

private:
    void draw(const Canvas& canvas, const View& contents, std::optional<int> wanted);

    int first_ = 0;
    int hidden_rows_ = 0;
    std::optional<int> last_wanted_;
};

/// The first of `shown` things, out of `count`, that keeps `wanted` in view and moves least.
int scroll_to(int wanted, int first, int shown, int count);

}  // namespace arcade::curses
