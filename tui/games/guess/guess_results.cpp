// The guessing game's last screen: a bar for each game, with the best ones marked.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/results_screen.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/guess/screens.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

class GuessResults : public ResultsScreen {
public:
    GuessResults(ScreenStack& screens, const Game& game, const Action& play_again)
        : ResultsScreen(screens, {{"Play again", play_again}}, robot::Act::finale),
          summary_(game.summary()),
          whole_(game.whole_range()),
          rules_(game.settings().rules) {}

    std::string title() const override { return "Guess"; }
    std::string subtitle() const override {
        return fmt::format("{}, 1 to {}", counted(summary_.games(), "game"), whole_.high);
    }
    std::string help() const override {
        return "Each row is one game, and the best on each count has a ★. Halving is always "
               "trying "
               "the middle of what is left. Off by is the average distance of your tries from the "
               "secret.\n\n"
               "  Tries of 25 and 13, for a secret of 13, are off by 12 and 0: 6.\n\n"
               "The up and down arrows scroll a long table.";
    }

private:
    View results(const Context& context) override {
        Views rows{left(paragraph(verdict(), 0, Align::left)), gap(),
                   table_row(text("Game", style::dim), text("Tries", style::dim),
                             text("Off by", style::dim))};
        for (const Round& round : summary_.rounds)
            rows.insert(rows.end(), {gap(), game_row(context, round)});
        const View finch =
            speaking_bird(context, has_earned_praise() ? "Sharp guessing!" : "Try the middle!",
                          {.speech_width = 20, .speech_lines = 1});
        const View table = max_width(context.size({46, 58, 80}), column(rows));
        return scroller_.view(column({row({table, space(unlimited), finch}), gap(1 + context.zoom),
                                      left(paragraph(sentences(), 0, Align::left))}));
    }

    /// Whether the games took no more tries than halving can need.
    bool has_earned_praise() const {
        return summary_.tries <= summary_.games() * std::ssize(halving(whole_, whole_.high));
    }

    Spans verdict() const {
        std::size_t by_halving = 0;
        for (const Round& round : summary_.rounds)
            by_halving += halving(whole_, round.secret).size();
        return {has_earned_praise() ? Span{"Well done  ", style::good}
                                    : Span{"All found  ", style::accent},
                {fmt::format("{}, where halving takes {}", counted(summary_.tries, "try", "tries"),
                             by_halving),
                 style::dim}};
    }

    /// The assignment's statistics. Its special message is the brightest.
    Spans sentences() const {
        Spans spans;
        const std::string statistics = words::statistics(summary_, rules_);
        for (const std::string_view line : split(statistics, "\n"))
            spans.push_back(
                {std::string(line) + '\n', line.ends_with('!') ? style::strong : style::plain});
        return spans;
    }

    /// Distance is a measure only in a match.
    View table_row(const View& game, const View& tries, const View& off_by) const {
        return row(
            {min_width(6, left(game)), left(tries), rules_ == Rules::match ? off_by : View()});
    }

    View game_row(const Context& context, const Round& round) const {
        const bool is_fewest = summary_.is_fewest(round.number);
        const int length =
            std::max(round.tries() * context.size({22, 34, 56}) / summary_.max_tries, 1);
        const View line =
            bar(context, length, length, is_fewest ? shade_of(Tone::good) : shade::grey);
        const View tries = row({column(Views(context.size({1, 1, 2}), line)),
                                text(' ' + std::to_string(round.tries()) + (is_fewest ? " ★" : ""),
                                     is_fewest ? style::good : style::plain)});
        return table_row(
            text(' ' + std::to_string(round.number)), tries,
            text((summary_.is_closest(round.number) ? "★ " : "") + words::average_off(round),
                 summary_.is_closest(round.number) ? style::good : style::plain));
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
