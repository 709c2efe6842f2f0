// ChooserScreen, the base class for screens on which the player chooses what to play.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/menu.hpp"

namespace arcade::curses {

/// A screen that shows a menu beside a Finch, whose speech bubble describes the selected item. A
/// subclass supplies the items by overriding list_items().
class ChooserScreen : public Screen {
public:
    /// Makes a screen that closes itself when the player picks an item.
    explicit ChooserScreen(ScreenStack& screens) : Screen(screens) {
        menu_.on_pick = [this] { close(); };
    }

    /// Returns the keys to list on the bottom line and in the help: the up and down arrows move
    /// through the menu, and Enter picks an item.
    Shortcuts shortcuts() override { return menu_.shortcuts(/*arrows=*/"↑↓"); }
    /// Passes the key to the menu. Returns false if the menu does not use that key.
    bool press(Key pressed) override { return menu_.press(pressed); }
    /// Returns the whole screen: the menu, beside a Finch drawn in its default colours.
    View view(const Context& context) override {
        return menu_beside_bird(context, /*appearance=*/{});
    }

    /// Rebuilds the menu each time that this screen becomes the top one.
    void on_enter() override { refresh(); }
    /// Returns when to rebuild the menu, whose items may depend on the date. That is the next
    /// midnight, or now if the date has already changed.
    Deadline due() const override;
    /// Rebuilds the menu, whose items may depend on the date. The app calls this when the date
    /// changes.
    void tick() override { refresh(); }

protected:
    /// One choice on the screen: a menu item, and what the Finch says about it.
    struct DescribedItem {
        /// Makes a choice that is shown as `menu_item`. The Finch says `finch_speech` while the
        /// item is selected. If `is_initial` is true, the item starts out selected.
        DescribedItem(MenuItem menu_item, std::string finch_speech, bool is_initial = false)
            : item(std::move(menu_item)),
              speech(std::move(finch_speech)),
              starts_selected(is_initial) {}

        /// The row that the menu shows for this choice.
        MenuItem item;
        /// What the Finch says while this item is selected.
        std::string speech;
        /// True if this item should be selected when the screen opens, and whenever the number of
        /// items changes. If this is true for several items, the earliest in the list is selected.
        bool starts_selected;
    };

    /// Rebuilds the menu from list_items(). If the number of items has changed, selects the first
    /// item marked `starts_selected`, or else the top item. Otherwise the selection stays put.
    void refresh();
    /// Returns a view of the menu beside a Finch, whose speech bubble describes the selected item.
    /// `appearance` gives the bird's colours and hat. The Finch is left out if there is no room for
    /// artwork.
    View menu_beside_bird(const Context& context, const BirdAppearance& appearance);

    /// The list of choices that the player moves through and picks from.
    Menu menu_;

private:
    /// Returns the choices to show, in order. It is called each time that the menu is rebuilt.
    virtual std::vector<DescribedItem> list_items() = 0;

    /// The current choices, in the same order as the items of `menu_`.
    std::vector<DescribedItem> items_;
    /// The date on which the menu was last rebuilt.
    Date listed_on_;
};

}  // namespace arcade::curses
