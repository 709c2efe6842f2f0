// What the last screens of games share: a flourish from the Finch, the verdict with a picture of
// it, and the next step first among the buttons.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/curses/widgets/menu.hpp"

namespace arcade::curses {

class ResultsScreen : public Screen {
public:
    /// The first of `ways_on` is selected, and the main menu comes after them.
    ResultsScreen(ScreenStack& screens, std::vector<MenuItem> ways_on, robot::Act flourish)
        : Screen(screens) {
        ways_on.push_back({"Main menu"});
        menu_ = Menu(ways_on);
        menu_.on_pick = [this] {
            close();
            this->screens().finch().cancel_routine();
        };
        screens.ignore_picks();
        screens.finch().perform(flourish, colours::off);
    }

    Shortcuts shortcuts() override { return menu_.shortcuts("←→"); }
    bool press(Key pressed) override { return scroller_.press(pressed) || menu_.press(pressed); }

    View view(const Context& context) final {
        return page(context, {results(context), gap(1 + context.zoom), menu_.buttons(context)});
    }

protected:
    Scroller scroller_;  ///< For whichever part of the results may be long.

private:
    virtual View results(const Context& context) = 0;

    Menu menu_;
};

}  // namespace arcade::curses
