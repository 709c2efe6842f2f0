// The guessing game's last screen: a table of the games, with the best ones marked.
#include <fmt/format.h>

#include "logic/text.hpp"
#include "tui/curses/results_screen.hpp"
#include "tui/curses/widgets/banner.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/guess/screens.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

class GuessResults : public ResultsScreen {
public:
    GuessResults(ScreenStack& screens, const Game& game, const Action& play_again)
        : ResultsScreen(screens, play_again),
          summary_(game.summary()),
          whole_(game.whole_range()) {}

    std::string title() const override { return "Guess"; }
    std::string help() const override {
        return "Each row is one game. Halving is how many tries it takes if you always try the "
               "middle of what is left. Off by is the average distance of your tries from the "
               "secret.\n\n"
               "  Tries of 25 and 13, for a secret of 13, are off by 12 and 0: 6.\n\n"
               "The up and down arrows scroll a long table.";
    }

private:
    View results(const Context& context) override {
        Views games;
        for (const Round& round : summary_.rounds) games.push_back(game_row(round));
        const View heads =
            left(text(cells("Game", "Secret", "Tries", "Halving", "Off by") + "Best", style::dim));
        const View table =
            wide(59, boxed(column({heads, scroller_.view(column(games))}), style::dim));
        const std::string totals =
            fmt::format("{}, {} in all, {:.3g} a game, {} at most",
                        counted(summary_.games(), "game"), counted(summary_.tries, "try", "tries"),
                        1.0 * summary_.tries / summary_.games(), summary_.max_tries);
        return column({banner(context, {"WELL DONE", style::good}), gap(),
                       row({table, space(), bird(context)}), gap(), text(totals),
                       paragraph({{praise(), style::good}})});
    }

    template <typename... Cells>
    static std::string cells(const Cells&... values) {
        return fmt::format("{:>5}{:>10}{:>6}{:>8}{:>10}  ", values...);
    }

    View game_row(const Round& round) const {
        std::vector<std::string> marks;
        if (summary_.is_fewest(round.number)) marks.emplace_back("fewest");
        if (summary_.is_closest(round.number)) marks.emplace_back("closest");
        return left(label(cells(round.number, round.secret, round.tries(),
                                halving(whole_, round.secret).size(), words::average_off(round)) +
                              join(marks, ", "),
                          marks.empty() ? style::plain : style::good));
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
};

}  // namespace

void open_guess_results(ScreenStack& screens, const Game& game, const Action& play_again) {
    screens.open<GuessResults>(game, play_again);
}

}  // namespace arcade::guess
