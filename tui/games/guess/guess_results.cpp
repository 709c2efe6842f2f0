// The guessing game's results screen. It draws a bar for each game, and marks the best games.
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
        : ResultsScreen(screens, {{"Play again", play_again}}, robot::GameEvent::finale),
          summary_(game.summary()),
          whole_range_(game.whole_range()),
          rules_(game.settings().rules) {}

    std::string title() const override { return "Guess"; }
    std::string subtitle() const override {
        return fmt::format("{}, 1 to {}", counted(summary_.games(), "game"), whole_range_.high);
    }
    std::string help() const override {
        return "Each row is one game. A ★ marks the fewest tries. In a match, another ★ marks the "
               "closest guesses.\n\n"
               "\"Off by\" is the average distance between your tries and the secret number.\n\n"
               "  If the secret is 13, tries of 25 and 13 are off by 12 and 0. The average is "
               "6.\n\n"
               "The up and down arrows scroll a long table.";
    }

private:
    View results(const Context& context) override {
        Views rows{left(paragraph(verdict(), 0, Align::left)), gap(),
                   table_row(text("Game", style::dim), text("Tries", style::dim),
                             text("Off by", style::dim))};
        for (const SingleGame& played : summary_.finished)
            rows.insert(rows.end(), {gap(), game_row(context, played)});
        const View finch =
            speaking_bird(context, has_earned_praise() ? "Sharp guessing!" : "Try the middle!",
                          {.speech_width = 20, .speech_lines = 1});
        const View table = preferred_width(context.size({46, 58, 80}), column(rows));
        return scroller_.view(column({row({table, space(unlimited), finch}), gap(1 + context.zoom),
                                      left(paragraph(statistics_text(), 0, Align::left))}));
    }

    /// Returns true if the player's average number of tries is no more than halving's worst case.
    bool has_earned_praise() const {
        const auto binary_search_worst_case =
            std::ssize(binary_search_guesses(whole_range_, whole_range_.high));
        return summary_.tries <= summary_.games() * binary_search_worst_case;
    }

    /// Returns the headline, which compares the player's total tries with what halving would take.
    Spans verdict() const {
        std::size_t binary_search_tries = 0;
        for (const SingleGame& played : summary_.finished)
            binary_search_tries += binary_search_guesses(whole_range_, played.secret).size();
        const std::string total = "You took " + counted(summary_.tries, "try", "tries") + ".\n";
        const std::string comparison =
            fmt::format("Always guessing the middle would take {}.", binary_search_tries);
        return {{has_earned_praise() ? "Well done! " : "", style::good},
                {total, style::strong},
                {comparison, style::dim}};
    }

    /// Returns the statistics in the assignment's wording, with any congratulations emphasised.
    Spans statistics_text() const {
        Spans spans;
        const std::string overall = words::overall_results(summary_, rules_);
        for (const std::string_view line : split(overall, "\n"))
            spans.push_back({std::string(line) + '\n', style::dim});
        for (const std::string& message : words::congratulations(summary_, rules_))
            spans.push_back({message + '\n', style::strong});
        return spans;
    }

    /// Lays out one row of the table. The "Off by" column is shown only for a match, because
    /// classic rules do not measure distance.
    View table_row(const View& game, const View& tries, const View& off_by) const {
        constexpr int game_column_width = 6;
        return row({min_width(game_column_width, left(game)), left(tries),
                    rules_ == Rules::match ? off_by : View()});
    }

    /// Returns the table's row for one game. A star marks each measure on which it was the best.
    View game_row(const Context& context, const SingleGame& played) const {
        const bool is_fewest = summary_.has_fewest_tries(played.number);
        const bool is_closest = summary_.has_closest_guesses(played.number);

        const int longest_bar = context.size({22, 34, 56});
        const int bar_length = std::max(played.tries() * longest_bar / summary_.max_tries, 1);
        const int bar_height = context.size({1, 1, 2});
        const View bar_row =
            bar(context, bar_length, bar_length, is_fewest ? shade_of(Tone::good) : shade::grey);

        const View tries = text(' ' + std::to_string(played.tries()) + (is_fewest ? " ★" : ""),
                                is_fewest ? style::good : style::plain);
        const View off_by = text((is_closest ? "★ " : "") + words::average_off(played),
                                 is_closest ? style::good : style::plain);
        return table_row(text(' ' + std::to_string(played.number)),
                         row({column(Views(bar_height, bar_row)), tries}), off_by);
    }

    Summary summary_;
    Range whole_range_;  ///< The range that the secrets were drawn from.
    Rules rules_;
};

}  // namespace

void open_guess_results(ScreenStack& screens, const Game& game, const Action& play_again) {
    screens.open<GuessResults>(game, play_again);
}

}  // namespace arcade::guess
