// The screen of progress, totals and bests, with a tab for each game.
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
        for (std::size_t at = games.size(); at > 0; --at) {
            const ArcadeGame& game = *games[at - 1];
            tabs_.push_back({game.scoring(), game.scores_page(screens)});
            titles_.push_back(game.listing().title);
            if (game.is_contest()) may_clear_ = false;
        }
    }

    std::string title() const override { return "Scores"; }
    std::string help() const override { return tabs_[chosen_].page->help(); }
    Shortcuts shortcuts() override {
        Shortcuts all = tabs_[chosen_].page->shortcuts();
        all.insert(all.begin(), {key::tab, "game", [this] { turn_by(1); }, "Tab"});
        const auto ask = [this] {
            confirm(screens(), clear_scores_question(screens().session().player()), "Clear them",
                    [this] { clear(); });
        };
        if (may_clear_) all.push_back(help_only({'c', "clear all", ask}));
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
        const Tab& tab = tabs_[chosen_];
        const View tabs =
            segments(context, titles_, chosen_, Focus::elsewhere, [this](int at) { chosen_ = at; });
        const View contents = scroller_.view(top(tab.page->view(context, *tab.scores)));
        return page(context, {with_cursor(left(tabs)), gap(1 + context.zoom),
                              max_size({unlimited, context.size({18, 26, 38})}, contents)});
    }

    bool press(Key pressed) override {
        if (tabs_[chosen_].page->press(pressed) || scroller_.press(pressed)) return true;
        if (const auto step = direction(pressed)) turn_by(step->x);
        return is_movement(pressed);
    }

private:
    struct Tab {
        Scoring scoring;
        std::unique_ptr<ScoresPage> page;
        std::optional<GameScores> scores;
    };

    void turn_by(int tabs) {
        const int count = static_cast<int>(tabs_.size());
        chosen_ = (chosen_ + tabs + count) % count;
    }

    void clear() {
        try {
            screens().session().clear_scores();
        } catch (const FileError& error) {
            screens().notify(capitalised(error.what()));
        }
        on_enter();
    }

    std::vector<Tab> tabs_;
    std::vector<std::string> titles_;
    int chosen_ = 0;
    bool may_clear_ = true;
    Scroller scroller_;
};

}  // namespace

void open_scores(ScreenStack& screens, const Games& games) {
    screens.open<ScoresScreen>(games);
}

}  // namespace arcade::curses
