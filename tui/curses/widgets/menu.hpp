// Things to choose among, by arrows, by a key of their own, or by a click.
#pragma once

#include "tui/curses/terminal/canvas.hpp"

namespace arcade::curses {

struct MenuItem {
    std::string label;
    Action action;
    Key key = 0;  ///< Picks it at once, unless it is 0.
    std::string detail;
};

class Menu {
public:
    Menu() = default;
    explicit Menu(std::vector<MenuItem> items, int selected = 0)
        : items_(std::move(items)), selected_(selected) {}

    int size() const { return static_cast<int>(items_.size()); }
    int selected() const { return selected_; }
    const MenuItem& item(int index) const { return items_[index]; }
    const MenuItem& current() const { return items_[selected_]; }
    bool press(Key pressed);
    /// Moves to the item with this label, if there is one.
    void select(const std::string& label);

    /// One to a row, scrolling if there are too many.
    void draw_list(const Canvas& canvas);
    /// Side by side, three rows high.
    void draw_buttons(const Canvas& canvas);

private:
    void pick(int index);

    std::vector<MenuItem> items_;
    int selected_ = 0;
    int first_shown_ = 0;
};

/// A bordered label that fills the canvas.
void draw_button(const Canvas& canvas, const std::string& label, bool selected, Action action);

/// The first of `shown` things, out of `count`, that keeps `wanted` in view and moves least.
int scroll_to(int wanted, int first, int shown, int count);

}  // namespace arcade::curses
