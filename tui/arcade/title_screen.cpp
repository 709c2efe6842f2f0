// The title screen, whose menu leads to everything else.
#include "tui/arcade/screens.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/menu.hpp"

namespace arcade::curses {
namespace {

constexpr Sizes rows_under_logo{1, 2, 3};

class TitleScreen : public Screen {
public:
    TitleScreen(ScreenStack& screens, const Games& games) : Screen(screens), games_(games) {}

    std::string title() const override { return {}; }
    Shortcuts shortcuts() override {
        Shortcuts all = menu_.shortcuts("↑↓");
        // Esc is pressed in a hurry to get here, and one too many should not end the program.
        all.push_back(unlisted({key::escape, "stay here", [] {}}));
        return all;
    }
    std::string help() const override {
        return "Pick a game with the arrows and Enter, or click it.\n\n"
               "  Or press the letter in front of it. In any game, ? explains its rules.\n\n"
               "The Finch is a robot. Plug one in at any time and it joins in. With none, the one "
               "on screen plays its part. If yours does nothing, quit and run:\n\n"
               "  finch-arcade robot check";
    }

    void enter() override {
        ScreenStack& arcade = screens();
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
        const std::string& player = arcade.session().player();
        items.push_back({"Player", [&] { ask_for_player(arcade); }, 'n',
                         player.empty() ? "Keep scores under your name" : player});
        items.push_back({"Quit", [&] { arcade.close_all(); }, 'q'});
        menu_.set_items(items);
        arcade.finch().settle();
    }

    View view(const Context& context) override {
        const std::string& player = screens().session().player();
        const View finch = bird(
            context, player.empty() ? "Come and play!" : "Hello, " + shorten(player, 16) + '!');
        const View menu = max_width(
            48, column({text("Games to play with a robot", style::dim), gap(), menu_.list()}));
        return column({banner(context, {"FINCH ARCADE", style::warm}),
                       gap(context.size(rows_under_logo)),
                       row({finch, space(context.art ? context.size(large_space) : 0), menu})});
    }

    bool press(Key pressed) override { return menu_.press(pressed); }

private:
    const Games& games_;
    Menu menu_;
};

}  // namespace

void open_title(ScreenStack& screens, const Games& games) {
    screens.open<TitleScreen>(games);
}

}  // namespace arcade::curses
