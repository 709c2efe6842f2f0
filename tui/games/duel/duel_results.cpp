// The duel's last screen: who won, the totals, and any habit that the Finch noticed.
#include "logic/text.hpp"
#include "tui/curses/results_screen.hpp"
#include "tui/curses/widgets/banner.hpp"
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
        const View chart = column({bar("Wins", score_.wins, style::good), gap(),
                                   bar("Losses", score_.losses, style::bad), gap(),
                                   bar("Ties", score_.ties, style::warm)});
        const std::string run =
            "Your best run was " + counted(score_.best_streak, "win") + " in a row.";
        return column({banner(context, verdict()), gap(2), row({wide(46, chart), bird(context)}),
                       gap(), text(words::totals(score_), style::strong),
                       score_.best_streak > 1 ? text(run) : View(), gap(),
                       paragraph({{habit_ ? words::describe(*habit_) : "", style::accent}}, 1)});
    }

    Span verdict() const {
        switch (score_.result()) {
            case Result::win: return {"YOU WIN!", style::good};
            case Result::loss: return {"FINCH WINS", style::bad};
            case Result::tie: break;
        }
        return {"A DRAW", style::warm};
    }

    View bar(const char* title, long long count, Style style) const {
        constexpr int longest = 28;
        const long long most = std::max({score_.wins, score_.losses, score_.ties});
        const int length = static_cast<int>((count * longest + most - 1) / most);
        return row(
            {sized({8, 1}, left(text(title))),
             left(text({{repeat("█", length), style},
                        {(length > 0 ? " " : "") + std::to_string(count), style::strong}}))});
    }

    Score score_;
    std::optional<Habit> habit_;
};

}  // namespace

void open_duel_results(ScreenStack& screens, const Game& game, const Action& play_again) {
    screens.open<DuelResults>(game, play_again);
}

}  // namespace arcade::duel
