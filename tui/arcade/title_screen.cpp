// The title screen, whose menu leads to everything else.
#include "tui/arcade/screens.hpp"
#include "tui/curses/chooser_screen.hpp"

namespace arcade::curses {
namespace {

class TitleScreen : public ChooserScreen {
public:
    TitleScreen(ScreenStack& screens, const Games& games) : ChooserScreen(screens), games_(games) {
        menu_.on_pick = nullptr;  // The title screen stays open under the screen that is picked.
        menu_.set_footer_size(footer_item_count);
    }

    std::string title() const override { return {}; }
    std::string subtitle() const override { return "Games to play with a robot"; }
    Shortcuts shortcuts() override {
        Shortcuts all = ChooserScreen::shortcuts();
        // Players press Esc repeatedly to get back here, so an extra press must not quit.
        all.push_back(help_only({key::escape, "", [] {}}));
        return all;
    }
    std::string help() const override {
        return "Select a game with the arrow keys and press Enter. You can also click it, or press "
               "its letter. In a game, press ? for the rules.\n\n"
               "The Finch is a robot that you can plug in at any time. Without one, you play with "
               "the Finch on screen. If your robot does nothing, quit and run:\n\n"
               "  finch-arcade robot check";
    }

    void on_enter() override {
        ChooserScreen::on_enter();
        screens().finch().cancel_routine();
    }

    View view(const Context& context) override {
        if (!context.has_art) return menu_beside_bird(context, {});
        const View logo =
            row({banner(context, {"FINCH", style::warm}), space(3 * context.size(art_scale)),
                 banner(context, {"ARCADE", style::accent})});
        return column({logo, gap(1 + context.zoom), menu_beside_bird(context, {})});
    }

private:
    /// The number of items in the row under the games: the scores, the player and Quit.
    static constexpr int footer_item_count = 3;

    /// Returns the menu's items: each game with any rows that it adds, and then the footer's items.
    std::vector<DescribedItem> list_items() override {
        ScreenStack& arcade = screens();
        std::vector<DescribedItem> items;
        for (const auto& game : games_) {
            const GameListing listing = game->listing();
            const MenuItem game_item{listing.title,
                                     [&] { game->open_from_menu(arcade); },
                                     static_cast<Key>(listing.key),
                                     listing.tagline,
                                     {game->badge(arcade.session()), style::warm}};
            items.emplace_back(game_item, listing.invitation);
            for (const TitleEntry& entry : game->title_entries(arcade.session())) {
                const MenuItem item{entry.label, [&arcade, open = entry.open] { open(arcade); },
                                    static_cast<Key>(entry.key), entry.detail};
                items.insert(entry.goes_first ? items.begin() : items.end(), {item, entry.speech});
            }
        }
        constexpr int max_greeted_name_width = 16;
        const std::string& player = arcade.session().player();
        items.push_back({{"Scores", [&] { open_scores(arcade, games_); }, 's'},
                         "See your stars and your best results."});
        items.push_back({{player.empty() ? "Set your name" : "Change player",
                          [&] { ask_for_player(arcade, [] {}); }, 'n'},
                         player.empty()
                             ? "Who is playing?"
                             : "Hello, " + shorten(player, max_greeted_name_width) + '!'});
        items.push_back({{"Quit", [&] { arcade.close_all(); }, 'q'}, "Come back soon!"});
        return items;
    }

    const Games& games_;
};

}  // namespace

void open_arcade(ScreenStack& screens, const Games& games, const Opener& open_game) {
    screens.open<TitleScreen>(games);
    identify_player(screens, [&screens, open_game] {
        if (open_game) open_game(screens);
    });
}

}  // namespace arcade::curses
