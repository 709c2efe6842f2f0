// The duel's last screen: who won, the totals, and any habit that the Finch noticed.
#include "logic/text.hpp"
#include "tui/curses/results_screen.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/duel/screens.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

class DuelResults : public ResultsScreen {
public:
    DuelResults(ScreenStack& screens, const Game& game, const Action& play_again)
        : ResultsScreen(screens, play_again), score_(game.score()), habit_(game.habit()) {}

    std::string title() const override { return "Duel"; }
    std::string help() const override {
        return "These are your totals. Whoever won more rounds wins the duel.\n\n"
               "  With 3 wins, 2 losses and 4 ties, you win.\n\n"
               "A learning Finch also tells you your clearest habit, if it found one. Pick a "
               "button with the arrows and Enter, or click it.";
    }

private:
    View results(const Context& context) override {
        const View chart = column({bar(context, "Wins", score_.wins, style::good), gap(),
                                   bar(context, "Losses", score_.losses, style::bad), gap(),
                                   bar(context, "Ties", score_.ties, style::warm)});
        Spans remarks{{words::totals(score_), style::strong}};
        if (score_.best_streak > 1)
            remarks.push_back(
                {"\nYour best run was " + counted(score_.best_streak, "win") + " in a row."});
        if (habit_) remarks.push_back({'\n' + words::describe(*habit_), style::accent});
        return column(
            {banner(context, {words::banner(score_.result()), style_of(score_.result())}), gap(),
             row({wide(46 + 26 * context.zoom, chart), bird(context, "Good game! Once more?")}),
             gap(), scroller_.view(paragraph(remarks))});
    }

    View bar(const Context& context, const char* title, long long count, Style style) const {
        const int longest = 26 + 12 * context.zoom;
        const long long most = std::max({score_.wins, score_.losses, score_.ties});
        const int length = static_cast<int>((count * longest + most - 1) / most);
        const View blocks = column(Views(1 + 2 * context.zoom, text(repeat("█", length), style)));
        const View number = big(context, {std::to_string(count), style::strong}, context.zoom);
        return left(row({sized({8, 1}, left(text(title))), blocks,
                         space(length > 0 ? 1 + context.zoom : 0), number}));
    }

    Score score_;
    std::optional<Habit> habit_;
};

}  // namespace

void open_duel_results(ScreenStack& screens, const Game& game, const Action& play_again) {
    screens.open<DuelResults>(game, play_again);
}

}  // namespace arcade::duel
