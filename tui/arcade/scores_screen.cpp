// The Scores screen, which shows the player's progress, totals and bests, with a tab for each game.
#include "logic/base/text.hpp"
#include "tui/arcade/screens.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/scores_page.hpp"
#include "tui/errors.hpp"

namespace arcade::curses {
namespace {

class ScoresScreen : public Screen {
public:
    ScoresScreen(ScreenStack& screens, const Games& games) : Screen(screens) {
        // The later games have the most to show, so they come first.
        for (std::size_t remaining = games.size(); remaining > 0; --remaining) {
            const ArcadeGame& game = *games[remaining - 1];
            tabs_.push_back({game.scoring(), game.scores_page(screens)});
            tab_titles_.push_back(game.listing().title);
            if (game.is_contest()) may_clear_ = false;
        }
    }

    std::string title() const override { return "Scores"; }
    std::string help() const override { return tabs_[selected_tab_].page->help(); }
    Shortcuts shortcuts() override {
        Shortcuts all = tabs_[selected_tab_].page->shortcuts();
        all.insert(all.begin(), {key::tab, "next tab", [this] { switch_tab(1); }, "Tab"});
        const auto ask_to_clear = [this] {
            confirm(screens(), clear_scores_question(screens().session().player()), "Clear scores",
                    [this] { clear(); });
        };
        if (may_clear_) all.push_back(help_only({'c', "clear scores", ask_to_clear}));
        return all;
    }

    void on_enter() override {
        Session& session = screens().session();
        const Ledger& ledger = session.ledger();
        for (Tab& tab : tabs_) {
            tab.scores.emplace(tab.scoring, ledger, Period{session.today()});
            tab.page->refresh(ledger);
        }
    }

    View view(const Context& context) override {
        const Tab& tab = tabs_[selected_tab_];
        const View tabs = tab_row(context, tab_titles_, selected_tab_, Focus::elsewhere,
                                  [this](int index) { selected_tab_ = index; });
        const View contents = scroller_.view(top(tab.page->view(context, *tab.scores)));
        return page(context, {with_cursor(left(tabs)), gap(1 + context.zoom),
                              max_size({unlimited, context.size({18, 26, 38})}, contents)});
    }

    bool press(Key pressed) override {
        if (tabs_[selected_tab_].page->press(pressed) || scroller_.press(pressed)) return true;
        if (const auto step = direction(pressed)) switch_tab(step->x);
        return is_movement(pressed);
    }

private:
    /// One game's tab.
    struct Tab {
        ScoringRules scoring;
        std::unique_ptr<ScoresPage> page;
        std::optional<GameScores> scores;  ///< The totals, computed when the screen is entered.
    };

    /// Selects the next tab if `step` is 1, or the previous tab if it is -1. Wraps round at the
    /// ends.
    void switch_tab(int step) {
        const int count = static_cast<int>(tabs_.size());
        selected_tab_ = (selected_tab_ + step + count) % count;
    }

    /// Clears the player's scores and refreshes the tabs. Shows a notice if the scores cannot be
    /// cleared.
    void clear() {
        try {
            screens().session().clear_scores();
        } catch (const FileError& error) {
            screens().notify(capitalised(error.what()));
        }
        on_enter();
    }

    std::vector<Tab> tabs_;
    std::vector<std::string> tab_titles_;
    int selected_tab_ = 0;
    bool may_clear_ = true;  ///< False if a game is set up for a contest.
    Scroller scroller_;
};

}  // namespace

void open_scores(ScreenStack& screens, const Games& games) {
    screens.open<ScoresScreen>(games);
}

}  // namespace arcade::curses
