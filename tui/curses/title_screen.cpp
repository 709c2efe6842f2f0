#include "tui/curses/title_screen.hpp"

#include "tui/curses/duel/duel_screen.hpp"
#include "tui/curses/guess/guess_screen.hpp"
#include "tui/curses/puzzle/puzzle_screen.hpp"
#include "tui/curses/scores_screen.hpp"
#include "tui/curses/widgets/banner.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/storage/saves.hpp"

namespace arcade::curses {
namespace {

class TitleScreen : public Screen {
public:
    using Screen::Screen;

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
        const Options& options = arcade.session().options();
        std::vector<MenuItem> items{
            {"Guess", [&] { choose_guess(arcade, options.guess); }, 'g', "Find the secret number"},
            {"Duel", [&] { choose_duel(arcade, options.duel); }, 'd', "Take on the Finch"},
            {"Puzzle", [&] { open_puzzle(arcade, {}); }, 'p', "More or Less, Less is More"},
            {"Scores", [&] { open_scores(arcade); }, 's', "Totals and bests"},
            {"Quit", [&] { arcade.quit(); }, 'q'}};
        const auto kept = options.history ? load_autosave() : std::nullopt;
        if (kept) {
            items.insert(items.begin(), {"Continue", [&arcade, kept] { open_puzzle(arcade, kept); },
                                         'c', "Your unfinished puzzle"});
        }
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
    Menu menu_;
};

}  // namespace

void open_title(App& app) {
    Session& session = app.session();
    const Options& options = session.options();
    app.open<TitleScreen>();
    if (options.command == "guess") open_guess(app, options.guess);
    if (options.command == "duel") open_duel(app, options.duel);
    if (options.command == "puzzle") open_puzzle(app, load_typed_file(session));
}

}  // namespace arcade::curses
