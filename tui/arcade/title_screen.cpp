#include "tui/arcade/title_screen.hpp"

#include "tui/arcade/scores_screen.hpp"
#include "tui/curses/widgets/banner.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/menu.hpp"

namespace arcade::curses {
namespace {

class TitleScreen : public Screen {
public:
    TitleScreen(App& app, const Games& games) : Screen(app), games_(games) {}

    std::string title() const override { return {}; }
    KeyHints keys() const override {
        return {{"↑↓", "move"}, {"Enter", "pick", key::enter}, {"q", "quit", 'q'}};
    }
    std::string help() const override {
        return "Pick a game with the arrows and Enter, or click it.\n\n"
               "  For example, d opens the duel. In any game, ? explains its rules.\n\n"
               "The Finch is a robot. Plug one in at any time and it joins in. With none, the one "
               "on screen plays its part. If yours does nothing, quit and run:\n\n"
               "  finch-arcade robot check";
    }

    void enter() override {
        App& arcade = app();
        std::vector<MenuItem> items;
        for (const ArcadeGame& game : games_) {
            items.push_back({game.title, [&] { game.open_from_menu(arcade); },
                             static_cast<Key>(game.key), game.tagline});
            if (const auto open =
                    game.find_unfinished ? game.find_unfinished(arcade.session()) : nullptr) {
                items.insert(items.begin(), {"Continue", [&arcade, open] { open(arcade); }, 'c',
                                             "Your unfinished " + lower(game.title)});
            }
        }
        items.push_back({"Scores", [&] { open_scores(arcade, games_); }, 's', "Totals and bests"});
        items.push_back({"Quit", [&] { arcade.quit(); }, 'q'});
        const bool same_items = menu_.size() == std::ssize(items);
        menu_ = Menu(items, same_items ? menu_.selected() : 0);
        arcade.finch().settle();
    }

    void draw(const Canvas& body) override {
        const Canvas canvas = stage(body);
        draw_banner(canvas, 2, {"FINCH ARCADE", style::warm});
        draw_bird(canvas, {(canvas.width() - bird_size.x) / 2, 6}, app().finch().status());
        canvas.centred(12, "Three games and a robot", style::dim);
        menu_.draw_list(canvas.part({17, 14, 46, 6}));
    }

    bool press(Key pressed) override {
        // Esc is pressed in a hurry to get here, and one too many should not end the program.
        return pressed == key::escape || menu_.press(pressed);
    }

private:
    const Games& games_;
    Menu menu_;
};

}  // namespace

void open_title(App& app, const Games& games) {
    app.open<TitleScreen>(games);
}

}  // namespace arcade::curses
