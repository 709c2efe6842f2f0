// What the last screens of games share: a flourish from the Finch, and what to do next.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/curses/widgets/menu.hpp"

namespace arcade::curses {

class ResultsScreen : public Screen {
public:
    /// `ways_on` come before the main menu. Each closes this screen, and then does its own work.
    ResultsScreen(ScreenStack& screens, std::vector<MenuItem> ways_on) : Screen(screens) {
        ways_on.push_back({"Main menu", [] {}});
        for (MenuItem& item : ways_on) {
            item.action = [this, action = item.action] {
                close();
                this->screens().finch().settle();
                action();
            };
        }
        menu_ = Menu(ways_on);
        screens.ignore_picks();
        screens.finch().perform(robot::Act::finale, colours::off);
    }

    std::string subtitle() const override { return "results"; }
    Shortcuts shortcuts() override { return menu_.shortcuts("←→"); }
    bool press(Key pressed) override { return scroller_.press(pressed) || menu_.press(pressed); }

    View view(const Context& context) final {
        return column({gap(), results(context), gap(), menu_.buttons(context)});
    }

protected:
    Scroller scroller_;  ///< For whichever part of the results may be long.

private:
    virtual View results(const Context& context) = 0;

    Menu menu_;
};

}  // namespace arcade::curses
