// Menu, a list of items that the player chooses from with the arrow keys, an item's own key, or the
// mouse. To select an item is to highlight it, and to pick an item is to run its action.
#pragma once

#include <algorithm>

#include "tui/curses/widgets/scroller.hpp"
#include "tui/curses/widgets/tiles.hpp"

namespace arcade::curses {

/// One entry of a Menu.
struct MenuItem {
    /// The text that names the item.
    std::string label;
    /// Runs when the item is picked. It may be empty.
    Action action;
    /// A key that picks the item at once, or 0 for none.
    Key key = 0;
    /// Extra text that a list shows dimly after the label.
    std::string detail;
    /// A symbol, such as a tick, that a list shows at the end of the item's row. The symbol is not
    /// shown if the item has a `control`.
    Span mark;
    /// A function that draws the current value of the setting that this item changes. Leave it
    /// empty if the item is not a setting. A list shows the value at the end of the item's row, in
    /// place of `mark`. Choosing a setting does not run Menu::on_pick, which usually closes the
    /// screen.
    std::function<View()> control;
};

/// A set of items, of which at most one is selected. The menu handles the keys that move the
/// selection and pick an item, and can draw itself as a list or as a row of buttons.
class Menu {
public:
    /// The value of the selected index when no item is selected. Pass it to the constructor for a
    /// question that has no default answer.
    static constexpr int no_selection = -1;

    /// Makes a menu with no items. Call set_items() to fill it.
    Menu() = default;
    /// Makes a menu in which the item at index `selected` starts out selected.
    explicit Menu(std::vector<MenuItem> items, int selected = 0)
        : items_(std::move(items)), selected_(selected) {}

    /// Returns the number of items in the menu.
    int size() const { return static_cast<int>(items_.size()); }
    /// Returns the index of the selected item, or no_selection.
    int selected() const { return selected_; }
    /// Returns true if an item is selected.
    bool has_selection() const { return selected_ != no_selection; }
    /// Returns the item at `index`, counted from 0. The index must be less than size().
    const MenuItem& item(int index) const { return items_[index]; }
    /// Returns the selected item. The menu must have a selection.
    const MenuItem& current() const { return items_[selected_]; }
    /// Selects the item at `index`, and runs `on_select` if that moves the selection.
    void select(int index);
    /// Replaces the items. The selection keeps its index if the number of items is unchanged, and
    /// otherwise goes to the first item.
    void set_items(std::vector<MenuItem> items);
    /// Makes the last `count` items into a footer: one row that spaced_list() draws under the other
    /// items. The arrow keys reach the footer's items after the others.
    void set_footer_size(int count) { footer_size_ = count; }

    /// Handles a key press, and returns false if the menu has no use for that key. Keys such as the
    /// arrows, Tab and Page Down move the selection. Enter or Space runs the selected item's
    /// action. An item's own shortcut key selects that item and runs its action.
    bool press(Key pressed);
    /// Returns the menu's two shortcuts: the arrow keys move the selection, and Enter activates the
    /// selected item. `arrows` is the label to show for the arrow keys, such as "↑↓".
    Shortcuts shortcuts(const std::string& arrows);

    /// Returns a view with one item on each row, which scrolls if the items do not fit. Items that
    /// set_footer_size() has moved to the footer are left out.
    View list(const Context& context);
    /// Returns a view of the items as a list, with empty rows between them if there is room. If the
    /// rows still do not fit, the list scrolls. Any footer items share one row under the list.
    View spaced_list(const Context& context);
    /// Returns a view of the items as buttons, side by side. Hovering over a button selects it, and
    /// clicking picks it. The menu must outlive the view.
    View buttons(const Context& context);
    /// Returns the list row for the item at `index`, for a screen that lays out the rows itself.
    View list_row(const Context& context, int index);
    /// Returns a copy of `view` that responds to the mouse as the menu item at `index`. Moving the
    /// mouse over the view selects that item. Clicking the view also runs the item's action.
    View clickable_item(int index, const View& view);

    /// Runs each time that the selection moves. It may be empty.
    Action on_select;
    /// Runs when Enter is pressed while no item is selected. It may be empty.
    Action on_pick_nothing;
    /// An optional callback that runs when the user chooses an item, just before the item's own
    /// action. Most screens use this callback to close themselves. The callback is skipped for an
    /// item that has a `control`, so that changing a setting leaves the screen open.
    Action on_pick;

private:
    /// Selects the item at `index`, calls `on_pick`, and then runs the item's own action. `on_pick`
    /// is skipped for an item that changes a setting, which is an item with a `control`.
    ///
    /// If `index` is no_selection, calls only `on_pick_nothing`.
    void pick(int index);
    /// Returns the number of items that get a row each, which is all but those in the footer.
    int listed_count() const { return size() - footer_size_; }
    /// Returns a view of the footer's items, side by side in one row.
    View footer(const Context& context);

    /// The menu's entries, in the order in which they are shown.
    std::vector<MenuItem> items_;
    int selected_ = 0;     ///< The index of the selected item.
    int footer_size_ = 0;  ///< How many of the last items share one row under the list.
    Scroller scroller_;    ///< Scrolls the list when the items do not fit.
};

/// Returns the element of `values` that comes after `current` if `step` is 1, or before it if
/// `step` is -1, wrapping around at both ends. `current` must be one of the values.
template <typename Values, typename Value>
Value cycled(const Values& values, const Value& current, int step) {
    const auto index = std::ranges::find(values, current) - values.begin();
    return values[(index + step + std::ssize(values)) % std::ssize(values)];
}

/// Returns a menu item labelled `title`, which shows a setting's current value as "‹ value ›".
/// `value` returns the text to show. Clicking the "‹" calls `change(-1)` for the previous value.
/// Choosing the item by keyboard, or clicking elsewhere on it, calls `change(1)` for the next. The
/// item does not handle the Left and Right keys itself.
MenuItem spinner(const std::string& title, const std::function<std::string()>& value,
                 const std::function<void(int)>& change);

}  // namespace arcade::curses
