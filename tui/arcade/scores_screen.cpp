// The screen of totals and bests.
#include "tui/arcade/screens.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/errors.hpp"

namespace arcade::curses {
namespace {

constexpr Sizes card_width{62, 110, 158};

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
        if (std::ranges::any_of(games_, [](const ArcadeGame& game) { return game.is_a_test(); }))
            return {note("↑↓", "scroll")};
        return {note("↑↓", "scroll"), {'c', "clear all", ask}};
    }
    std::string help() const override {
        return "Every finished game counts toward the totals. Bests are kept for each kind of "
               "game, and those that you play most come first.\n\n"
               "  The line above a game's bests says what they measure.\n\n"
               "A game with a hint, an undo or fixed secrets sets no best. c clears everything, "
               "after asking.";
    }

    View view(const Context& context) override {
        Views cards;
        cards.reserve(scores_.games.size());
        for (const GameScores& game : scores_.games) cards.push_back(card(context, game));
        return selectable(max_width(context.size(card_width), scroller_.view(column(cards))), true);
    }

    bool press(Key pressed) override { return scroller_.press(pressed) || is_movement(pressed); }

private:
    void load(bool clear_first) {
        try {
            if (clear_first) screens().session().clear_scores();
            scores_ = screens().session().scores();
        } catch (const FileError& error) {
            screens().notify(capitalised(error.what()));
        }
    }

    /// For the back of the room.
    static View figures(const Context& context, const GameScores& game) {
        if (context.zoom == 0 || game.played == 0) return {};
        Views all{figure(context, "Played", game.played, style::accent)};
        for (const auto& [name, singular] : game.scoring.counts) {
            all.insert(all.end(), {space(6), figure(context, capitalised(name),
                                                    game.totals.at(name), style::strong)});
        }
        return row(all);
    }

    View card(const Context& context, const GameScores& game) const {
        Views rows{
            paragraph({{game.totals_in_words(), game.played > 0 ? style::strong : style::dim}})};
        rows.push_back(figures(context, game));
        for (const Progress::Fact& fact : game.facts(screens().session().today()))
            rows.push_back(left(label(fact.words)));
        const auto bests = game.bests();
        if (game.played > 0)
            rows.push_back(left(
                text(bests.empty() ? "No best yet" : capitalised(game.scoring.best), style::dim)));
        for (const auto& [kind, best] : bests) {
            rows.push_back(
                row({left(label("  " + kind)), text(std::to_string(best), style::good)}));
        }
        const View inside = row({text("  "), max_width(unlimited, column(rows)), text("  ")});
        if (!context.borders)
            return column({left(text(game.scoring.title, style::accent)), inside});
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
