// Things to choose among, by arrows, by a key of their own, or by a click.
#pragma once

#include <algorithm>

#include "tui/curses/widgets/scroller.hpp"
#include "tui/curses/widgets/tiles.hpp"

namespace arcade::curses {

struct MenuItem {
    std::string label;
    Action action;
    Key key = 0;  ///< Picks it at once, unless it is 0.
    std::string detail;
    Span mark;  ///< At the end of its row in a list: a tick, say.
    /// Draws a value that can change, at the end of its row in a list.
    std::function<View()> control;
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
    void select(int index);
    /// Keeps the selection where it is, if there are as many as before.
    void set_items(std::vector<MenuItem> items);

    bool press(Key pressed);
    Shortcuts shortcuts(const std::string& arrows);

    /// One to a row, scrolling if there are too many.
    View list(const Context& context);
    /// The same with an empty row between each two, if there is room for that.
    View spaced_list(const Context& context);
    /// Side by side.
    View buttons(const Context& context);
    /// One row of a list, for a screen that lays the rows out by itself.
    View list_row(const Context& context, int index);
    /// Any view in the place of a row: the mouse selects and picks that item.
    View standing_for(int index, const View& view);

    // Each may be empty.
    Action on_select;  ///< Runs each time that the selection moves.
    /// Runs before the action of any item but a control. Most screens close here.
    Action on_pick;

private:
    void pick(int index);

    std::vector<MenuItem> items_;
    int selected_ = 0;
    Scroller scroller_;
};

/// The value before or after `now`, going round at the ends.
template <typename Values, typename Value>
Value cycled(const Values& values, const Value& now, int by) {
    const auto place = std::ranges::find(values, now) - values.begin();
    return values[(place + by + std::ssize(values)) % std::ssize(values)];
}

/// A setting with a few values, between arrows that can be clicked. `change` is given 1 or -1.
MenuItem spinner(const std::string& title, const std::function<std::string()>& value,
                 const std::function<void(int)>& change);

}  // namespace arcade::curses
