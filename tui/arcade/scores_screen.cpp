// The screen of totals and bests.
#include "tui/arcade/screens.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/errors.hpp"
#include "tui/storage/history.hpp"

namespace arcade::curses {
namespace {

class ScoresScreen : public Screen {
public:
    ScoresScreen(ScreenStack& screens, const Games& games) : Screen(screens), games_(games) {
        load(false);
    }

    std::string title() const override { return "Scores"; }
    Shortcuts shortcuts() override {
        const auto ask = [this] {
            confirm(screens(), clear_scores_question(screens().session().player()), "Clear them",
                    [this] { load(true); });
        };
        return {note("↑↓", "scroll"), {'c', "clear all", ask}};
    }
    std::string help() const override {
        return "Every finished game counts toward the totals. Bests are kept for each kind of "
               "game, and those that you play most come first.\n\n"
               "  The line above a game's bests says what they measure.\n\n"
               "A game with a hint, an undo or fixed secrets sets no best. c clears everything, "
               "after asking.";
    }

    View view(const Context& /*context*/) override {
        Views cards;
        for (const GameScores& game : scores_.games) cards.push_back(card(game));
        return wide(62, scroller_.view(column(cards)));
    }

    bool press(Key pressed) override { return scroller_.press(pressed); }

private:
    void load(bool clear_first) {
        try {
            if (clear_first) clear_history(screens().session().history_path());
            scores_ = load_scores(screens().session().history_path(), scorings(games_));
        } catch (const FileError& error) {
            screens().notify(capitalised(error.what()));
        }
    }

    static View card(const GameScores& game) {
        Views rows{
            paragraph({{game.totals_in_words(), game.played > 0 ? style::strong : style::dim}})};
        const auto bests = game.bests();
        if (game.played > 0)
            rows.push_back(left(
                text(bests.empty() ? "No best yet" : capitalised(game.scoring.best), style::dim)));
        for (const auto& [kind, best] : bests) {
            rows.push_back(
                row({left(label("  " + kind)), text(std::to_string(best), style::good)}));
        }
        const View inside = row({text("  "), wide(unlimited, column(rows)), text("  ")});
        return boxed(column({gap(), inside, gap()}), style::dim, game.scoring.title);
    }

    const Games& games_;
    Scores scores_{{}};
    Scroller scroller_;
};

}  // namespace

void open_scores(ScreenStack& screens, const Games& games) {
    screens.open<ScoresScreen>(games);
}

}  // namespace arcade::curses
