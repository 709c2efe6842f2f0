// The guessing game's last screen: a table of the games, with the best ones marked.
#include <fmt/format.h>

#include "logic/text.hpp"
#include "tui/curses/results_screen.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/guess/screens.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

class GuessResults : public ResultsScreen {
public:
    GuessResults(ScreenStack& screens, const Game& game, const Action& play_again)
        : ResultsScreen(screens, {{"Play again", play_again}}),
          summary_(game.summary()),
          whole_(game.whole_range()),
          rules_(game.settings().rules) {}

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
        Views rows{
            left(text(cells("Game", "Secret", "Tries", "Halving", "Off by") + "Best", style::dim))};
        for (const Round& round : summary_.rounds) rows.push_back(game_row(round));
        const View sentences =
            paragraph({{words::fair_statistics(summary_, rules_)}}, 0, Align::left);
        const View report =
            max_width(context.size({52, 64, 72}),
                      scroller_.view(column({column(rows), text(""), left(sentences)})));
        const Span heading =
            has_earned_praise() ? Span{"WELL DONE", style::good} : Span{"RESULTS", style::accent};
        const View finch = speaking_bird(
            context, has_earned_praise() ? "Sharp guessing!" : "Try the middle each time!",
            {.speech_width = 20});
        return column({banner(context, heading), gap(),
                       row({report, space(context.size(large_space)), finch})});
    }

    /// Whether the games took no more tries than halving can need.
    bool has_earned_praise() const {
        return summary_.tries <= summary_.games() * std::ssize(halving(whole_, whole_.high));
    }

    /// Distance is a match's measure, and a classic game's secret may need its room.
    std::string cells(const auto& game, const auto& secret, const auto& tries, const auto& halves,
                      const auto& off) const {
        if (rules_ == Rules::classic)
            return fmt::format("{:<4}{:>12}{:>7}{:>9}  ", game, secret, tries, halves);
        return fmt::format("{:<4}{:>8}{:>7}{:>9}{:>8}   ", game, secret, tries, halves, off);
    }

    std::string best_at(int game) const {
        const bool closest = rules_ == Rules::match && summary_.is_closest(game);
        if (summary_.games() == 1) return {};
        if (summary_.is_fewest(game)) return closest ? "both" : "fewest";
        return closest ? "closest" : "";
    }

    View game_row(const Round& round) const {
        const std::string best = best_at(round.number);
        return left(label(cells(round.number, round.secret, round.tries(),
                                halving(whole_, round.secret).size(), words::average_off(round)) +
                              best,
                          best.empty() ? style::plain : style::good));
    }

    Summary summary_;
    Range whole_;
    Rules rules_;
};

}  // namespace

void open_guess_results(ScreenStack& screens, const Game& game, const Action& play_again) {
    screens.open<GuessResults>(game, play_again);
}

}  // namespace arcade::guess
