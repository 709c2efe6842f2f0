#include "tui/games/guess/guess_results.hpp"

#include <fmt/format.h>

#include "logic/text.hpp"
#include "tui/curses/widgets/banner.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/results_screen.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {
using namespace curses;
namespace {

class GuessResults : public ResultsScreen {
public:
    GuessResults(App& app, const Game& game, const Action& play_again)
        : ResultsScreen(app, play_again), summary_(game.summary()), whole_(game.whole_range()) {}

    std::string title() const override { return "Guess"; }
    std::string help() const override {
        return "Each row is one game. Halving is how many tries it takes if you always try the "
               "middle of what is left. Off by is the average distance of your tries from the "
               "secret.\n\n"
               "  Tries of 25 and 13, for a secret of 13, are off by 12 and 0: 6.\n\n"
               "The up and down arrows scroll a long table.";
    }

    bool press(Key pressed) override {
        const auto step = direction(pressed);
        if (!step || step->y == 0 || summary_.games() <= rows) return ResultsScreen::press(pressed);
        first_ = std::clamp(first_ + step->y, 0, summary_.games() - rows);
        return true;
    }

private:
    static constexpr int rows = 6;

    void draw_results(const Canvas& canvas) override {
        draw_banner(canvas, 1, {"WELL DONE", style::good});
        draw_bird(canvas, {61, 6}, app().finch().status());
        const Canvas table = canvas.part({2, 5, 59, rows + 3})
                                 .middle(59, std::min(summary_.games(), rows) + 3)
                                 .box(style::dim);
        table.text({0, 0}, row("Game", "Secret", "Tries", "Halving", "Off by") + "Best",
                   style::dim);
        const int end = std::min(first_ + rows, summary_.games());
        for (int at = first_; at < end; ++at)
            draw_game(table, at - first_ + 1, summary_.rounds[at]);
        if (first_ > 0) table.text({0, 1}, "▲", style::accent);
        if (end < summary_.games()) table.text({0, rows}, "▼", style::accent);

        canvas.centred(
            15,
            fmt::format("{}, {} in all, {:.3g} a game, {} at most",
                        counted(summary_.games(), "game"), counted(summary_.tries, "try", "tries"),
                        1.0 * summary_.tries / summary_.games(), summary_.max_tries));
        canvas.centred(16, praise(), style::good);
    }

    template <typename... Cells>
    static std::string row(const Cells&... cells) {
        return fmt::format("{:>5}{:>10}{:>6}{:>8}{:>10}  ", cells...);
    }

    void draw_game(const Canvas& table, int y, const Round& round) const {
        std::vector<std::string> marks;
        if (summary_.is_fewest(round.number)) marks.emplace_back("fewest");
        if (summary_.is_closest(round.number)) marks.emplace_back("closest");
        table.text({0, y},
                   row(round.number, round.secret, round.tries(),
                       halving(whole_, round.secret).size(), words::average_off(round)) +
                       join(marks, ", "),
                   marks.empty() ? style::plain : style::good);
    }

    std::string praise() const {
        std::vector<std::string> games;
        for (const int number : summary_.best_on_both())
            games.push_back('#' + std::to_string(number));
        if (games.empty()) return {};
        return (games.size() == 1 ? "Game " + games[0] + " was"
                                  : "Games " + listed(games) + " were") +
               " your best on both counts. Well played!";
    }

    Summary summary_;
    Range whole_;
    int first_ = 0;
};

}  // namespace

void open_guess_results(App& app, const Game& game, const Action& play_again) {
    app.open<GuessResults>(game, play_again);
}

}  // namespace arcade::guess
