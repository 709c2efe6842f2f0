// ResultsScreen, the base class for the screen that is shown when a game ends.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/curses/widgets/menu.hpp"

namespace arcade::curses {

/// A screen that shows a game's results above a row of buttons for what to do next. A subclass
/// draws the results by overriding results().
class ResultsScreen : public Screen {
public:
    /// Makes the screen, and has the robot act out the game event given in `routine`, such as a
    /// win. The buttons are the items in `next_steps`, such as playing again, followed by "Main
    /// menu". The first button starts out selected. Pressing any button closes the screen and stops
    /// the robot's performance.
    ///
    /// Enter, Space and clicks are ignored for a moment, so that a late press does not dismiss the
    /// results.
    ResultsScreen(ScreenStack& screens, std::vector<MenuItem> next_steps, robot::GameEvent routine)
        : Screen(screens) {
        next_steps.push_back({"Main menu"});
        menu_ = Menu(next_steps);
        menu_.on_pick = [this] {
            close();
            this->screens().finch().cancel_routine();
        };
        screens.ignore_enter_briefly();
        screens.finch().perform(routine, colours::off);
    }

    /// Returns the keys to list on the bottom line and in the help: the left and right arrows move
    /// between the buttons, and Enter picks one.
    Shortcuts shortcuts() override { return menu_.shortcuts(/*arrows=*/"←→"); }
    /// Uses the key to scroll the results or, failing that, to move between the buttons or pick
    /// one. Returns false if the key does neither.
    bool press(Key pressed) override { return scroller_.press(pressed) || menu_.press(pressed); }

    /// Returns the whole screen: the game's results, with the row of buttons below them.
    View view(const Context& context) final {
        return page(context, {results(context), gap(1 + context.zoom), menu_.buttons(context)});
    }

protected:
    /// A scroller that the subclass can use for any part of its results that may be too long.
    Scroller scroller_;

private:
    /// Returns the view of the game's results, which goes above the buttons.
    virtual View results(const Context& context) = 0;

    /// The buttons for what to do next.
    Menu menu_;
};

}  // namespace arcade::curses
