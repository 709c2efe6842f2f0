// What the results of a guessing match and of a duel share: a flourish, and what to do next.
#pragma once

#include "tui/curses/app.hpp"
#include "tui/curses/widgets/menu.hpp"

namespace arcade::curses {

class ResultsScreen : public Screen {
public:
    ResultsScreen(App& app, const Action& play_again)
        : Screen(app),
          menu_({{"Play again",
                  [this, play_again] {
                      close();
                      play_again();
                  }},
                 {"Main menu", [this] { close(); }},
                 {"Quit", [&app] { app.quit(); }}}) {
        app.finch().perform(robot::Act::finale, colours::off);
    }

    std::string subtitle() const override { return "results"; }
    KeyHints keys() const override {
        return {{"←→", "move"},
                {"Enter", "pick", key::enter},
                {"Esc", "menu", key::escape},
                {"q", "quit", 'q'}};
    }
    bool press(Key pressed) override { return menu_.press(pressed); }

    void draw(const Canvas& body) final {
        draw_results(stage(body).part({0, 0, stage_size.x, stage_size.y - 3}));
        menu_.draw_buttons(stage(body).part({0, stage_size.y - 3, stage_size.x, 3}));
    }

    std::string leave() final {
        app().finch().settle();
        return {};
    }

protected:
    virtual void draw_results(const Canvas& canvas) = 0;

private:
    Menu menu_;
};

}  // namespace arcade::curses
