// What the screens of choices share: a list, beside a Finch that tells of the one selected.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/menu.hpp"

namespace arcade::curses {

class ChooserScreen : public Screen {
public:
    /// It closes when a choice is made.
    explicit ChooserScreen(ScreenStack& screens) : Screen(screens) {
        menu_.on_pick = [this] { close(); };
    }

    Shortcuts shortcuts() override { return menu_.shortcuts("↑↓"); }
    bool press(Key pressed) override { return menu_.press(pressed); }
    View view(const Context& context) override { return list_and_bird(context, {}); }

    void enter() override { refresh(); }
    /// What is on offer may depend on the day, so the list is made again at midnight.
    Deadline due() const override;
    void tick() override { refresh(); }

protected:
    struct Offer {
        Offer(MenuItem menu_item, std::string finch_speech, bool first_choice = false)
            : item(std::move(menu_item)),
              speech(std::move(finch_speech)),
              is_first_choice(first_choice) {}

        MenuItem item;
        std::string speech;
        bool is_first_choice;  ///< The first such is selected when the screen opens.
    };

    /// Makes the list again. The selection stays on the same item, unless a new one has come.
    void refresh();
    View list_and_bird(const Context& context, const Plumage& plumage);

    Menu menu_;

private:
    virtual std::vector<Offer> list_offers() = 0;

    std::vector<Offer> offers_;
    Date listed_on_;
};

}  // namespace arcade::curses
