// What the last screens of games share: a flourish from the Finch, and what to do next.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/curses/widgets/menu.hpp"

namespace arcade::curses {

class ResultsScreen : public Screen {
public:
    ResultsScreen(ScreenStack& screens, const Action& play_again) : Screen(screens) {
        const auto again = [this, play_again] {
            close();
            play_again();
        };
        menu_ = Menu({{"Play again", again},
                      {"Main menu", [this] { close(); }},
                      {"Quit", [&screens] { screens.close_all(); }}});
        screens.ignore_picks();
        screens.finch().perform(robot::Act::finale, colours::off);
    }

    std::string subtitle() const override { return "results"; }
    Shortcuts shortcuts() override { return menu_.shortcuts("←→"); }
    bool press(Key pressed) override { return scroller_.press(pressed) || menu_.press(pressed); }

    View view(const Context& context) final {
        return column({results(context), gap(), menu_.buttons(context)});
    }

    std::string leave() final {
        screens().finch().settle();
        return {};
    }

protected:
    Scroller scroller_;  ///< For whichever part of the results may be long.

private:
    virtual View results(const Context& context) = 0;

    Menu menu_;
};

}  // namespace arcade::curses
