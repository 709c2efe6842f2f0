#include "tui/games/duel/duel_results.hpp"

#include "logic/text.hpp"
#include "tui/curses/widgets/banner.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/results_screen.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {
using namespace curses;
namespace {

class DuelResults : public ResultsScreen {
public:
    DuelResults(App& app, const Game& game, const Action& play_again)
        : ResultsScreen(app, play_again), score_(game.score()), habit_(game.habit()) {}

    std::string title() const override { return "Duel"; }
    std::string help() const override {
        return "These are your totals. Whoever won more rounds wins the duel.\n\n"
               "  With 3 wins, 2 losses and 4 ties, you win.\n\n"
               "A learning Finch also tells you your clearest habit, if it found one. Pick a "
               "button with the arrows and Enter, or click it.";
    }

private:
    void draw_results(const Canvas& canvas) override {
        const std::array<Span, 3> banners{
            {{"YOU WIN!", style::good}, {"FINCH WINS", style::bad}, {"A DRAW", style::warm}}};
        draw_banner(canvas, 1, banners[static_cast<int>(score_.result())]);
        draw_bird(canvas, {54, 6}, app().finch().status());
        const Canvas chart = canvas.part({8, 6, 46, 5});
        draw_bar(chart, 0, "Wins", score_.wins, style::good);
        draw_bar(chart, 2, "Losses", score_.losses, style::bad);
        draw_bar(chart, 4, "Ties", score_.ties, style::warm);

        canvas.centred(13, words::totals(score_), style::strong);
        if (score_.best_streak > 1) {
            canvas.centred(
                14, "Your best run was " + counted(score_.best_streak, "win") + " in a row.");
        }
        if (habit_) canvas.paragraph(16, words::describe(*habit_), style::accent);
    }

    void draw_bar(const Canvas& chart, int y, const char* label, long long count,
                  Style style) const {
        const long long most = std::max({score_.wins, score_.losses, score_.ties});
        const int length = static_cast<int>((count * 30 + most - 1) / most);
        chart.text({0, y}, label);
        chart.text({8, y}, {{repeat("█", length), style},
                            {(length > 0 ? " " : "") + std::to_string(count), style::strong}});
    }

    Score score_;
    std::optional<Habit> habit_;
};

}  // namespace

void open_duel_results(App& app, const Game& game, const Action& play_again) {
    app.open<DuelResults>(game, play_again);
}

}  // namespace arcade::duel
