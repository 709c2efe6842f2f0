#include "tui/arcade/scores_screen.hpp"

#include "tui/curses/widgets/dialogs.hpp"
#include "tui/errors.hpp"
#include "tui/storage/history.hpp"

namespace arcade::curses {
namespace {

class ScoresScreen : public Screen {
public:
    ScoresScreen(App& app, const Games& games) : Screen(app), games_(games) { load(false); }

    std::string title() const override { return "Scores"; }
    KeyHints keys() const override {
        return {{"c", "clear all", 'c'}, {"Esc", "back", key::escape}, {"q", "quit", 'q'}};
    }
    std::string help() const override {
        return "Every finished game counts toward the totals. Bests are kept for each kind of "
               "game, and those that you play most are shown here.\n\n"
               "  \"1 to 100: 4\" means that you once found such a number in 4 tries.\n\n"
               "A game with a hint, an undo or fixed secrets sets no best. c clears everything, "
               "after asking.";
    }

    void draw(const Canvas& body) override {
        constexpr int card_height = 7;
        int y = 0;
        for (const GameScores& game : scores_.games) {
            draw_game(stage(body).part({10, y, 60, card_height}), game);
            y += card_height;
        }
    }

    bool press(Key pressed) override {
        if (pressed != 'c') return false;
        confirm(app(), "Clear all the scores? They cannot be brought back.", "Clear them",
                [this] { load(true); });
        return true;
    }

private:
    void load(bool clear_first) {
        try {
            if (clear_first) clear_history(history_path());
            scores_ = load_scores(history_path(), scorings(games_));
        } catch (const FileError& error) {
            app().notify(capitalised(error.what()));
        }
    }

    static void draw_game(const Canvas& card, const GameScores& game) {
        const Canvas inside = card.box(style::dim, game.scoring.title);
        if (game.played == 0) return inside.centred(2, game.totals_in_words(), style::dim);
        inside.centred(0, game.totals_in_words(), style::strong);
        const auto bests = game.bests();
        int y = std::ssize(bests) > 3 ? 1 : 2;
        inside.text({2, y}, bests.empty() ? "No best yet" : capitalised(game.scoring.best),
                    style::dim);
        for (const auto& [kind, best] : bests) {
            inside.text({28, y}, kind);
            inside.text_before({inside.width() - 2, y++}, std::to_string(best), style::good);
        }
    }

    const Games& games_;
    Scores scores_{{}};
};

}  // namespace

void open_scores(App& app, const Games& games) {
    app.open<ScoresScreen>(games);
}

}  // namespace arcade::curses
