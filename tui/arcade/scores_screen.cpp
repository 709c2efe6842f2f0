// The screen of progress, totals and bests. Each game draws its own part.
#include "tui/arcade/screens.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/errors.hpp"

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
        if (std::ranges::any_of(games_, [](const ArcadeGame& game) { return game.is_a_test(); }))
            return {note("↑↓", "scroll")};
        return {note("↑↓", "scroll"), {'c', "clear all", ask}};
    }
    std::string help() const override {
        return "Every finished game counts toward the totals. Bests are kept for each kind of "
               "game, and those that you play most come first.\n\n"
               "  In the calendar, ■ is exact, ▪ is under and × is over.\n\n"
               "A game with help, such as a hint or fixed secrets, sets no best.";
    }

    View view(const Context& context) override {
        constexpr Sizes page_width{72, 104, 140};
        Views parts;
        // The later games have the most to show, so they come first.
        for (int at = static_cast<int>(scores_.size()) - 1; at >= 0; --at) {
            if (!parts.empty()) parts.insert(parts.end(), {text(""), gap(context.zoom)});
            parts.push_back(left(games_[at].scores_view(context, scores_[at], *ledger_,
                                                        screens().session().today())));
        }
        return selectable(max_width(context.size(page_width), scroller_.view(column(parts))), true);
    }

    bool press(Key pressed) override { return scroller_.press(pressed) || is_movement(pressed); }

private:
    void load(bool clear_first) {
        try {
            if (clear_first) screens().session().clear_scores();
        } catch (const FileError& error) {
            screens().notify(capitalised(error.what()));
        }
        ledger_ = &screens().session().ledger();
        scores_.clear();
        for (const ArcadeGame& game : games_)
            scores_.emplace_back(game.scoring, *ledger_, Period{screens().session().today()});
    }

    const Games& games_;
    const Ledger* ledger_ = nullptr;
    std::vector<GameScores> scores_;
    Scroller scroller_;
};

}  // namespace

void open_scores(ScreenStack& screens, const Games& games) {
    screens.open<ScoresScreen>(games);
}

}  // namespace arcade::curses
