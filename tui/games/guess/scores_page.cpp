// The guessing game's tab of the Scores screen. For each range, it shows how many tries the
// player's games have taken.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/guess/guess_attempt.hpp"
#include "tui/games/guess/screens.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

class GuessScores : public ScoresPage {
public:
    void refresh(const Ledger& ledger) override {
        totals_by_range_.clear();
        for (const int max : match_ranges) totals_by_range_[max] = {};
        for (const GuessAttempt* attempt : ledger.all<GuessAttempt>()) {
            for (const GuessAttempt::Solved& game : attempt->solved) {
                RangeTotals& range_totals = totals_by_range_[attempt->max];
                ++range_totals.games;
                range_totals.tries += game.tries;
                if (attempt->may_set_best())
                    range_totals.best =
                        std::min(game.tries, range_totals.best.value_or(game.tries));
            }
        }
    }

    std::string help() const override {
        return "Each row is one range of numbers. The bar shows your average number of tries. "
               "\"Best\" is your fewest tries in one game.\n\n"
               "  The bar is green if your average is no more than the goal.\n\n"
               "A game cannot set a best if you chose its numbers with --secrets, or if you have "
               "played its seed before.";
    }

    View view(const Context& context, const GameScores& scores) override {
        const View row_gap = gap(1 + context.zoom);
        Views rows{table_row("Range", left(text("Average tries", style::dim)),
                             number_columns("Games", "Best", "Goal"), style::dim)};
        for (const auto& [max, range_totals] : totals_by_range_)
            rows.insert(rows.end(), {row_gap, range_row(context, max, range_totals)});
        const View totals = left(paragraph(
            {{scores.totals_in_words() + '\n'}, {goal_note, style::dim}}, 0, Align::left));
        rows.insert(rows.end(), {row_gap, row_gap, row({totals, bird(context)})});
        return column(rows);
    }

private:
    static constexpr const char* goal_note = "Always guessing the middle meets the goal.";

    /// The totals for all the games that the player has solved on one range.
    struct RangeTotals {
        long long games = 0;
        long long tries = 0;
        std::optional<int> best;  ///< The fewest tries in any game that may set a best.
    };

    /// Formats the table's last three columns, from either their headings or their values.
    static std::string number_columns(const auto& games, const auto& best,
                                      const auto& binary_search_tries) {
        return fmt::format("{:>7}{:>6}{:>9}", games, best, binary_search_tries);
    }

    /// Lays out one row of the table: the range, then the bar of tries, then the numbers.
    static View table_row(const std::string& range, const View& tries, const std::string& numbers,
                          Style style) {
        constexpr int range_column_width = 12;
        return row({min_width(range_column_width, left(label(range, style))),
                    max_size({unlimited, 1}, tries), text(numbers, style)});
    }

    /// Returns the table's row for the range 1 to `max`.
    static View range_row(const Context& context, int max, const RangeTotals& range_totals) {
        const auto binary_search_worst_case =
            std::ssize(binary_search_guesses({.low = 1, .high = max}, max));
        const double average =
            static_cast<double>(range_totals.tries) / std::max<double>(range_totals.games, 1);
        const auto make_bar = [=](Extent room) {
            constexpr double tries_in_a_full_bar = 12;
            constexpr int average_label_width = 7;
            const int width = std::max(room.width - average_label_width, 0);
            const int filled = std::min<int>(width, average * width / tries_in_a_full_bar);
            const bool is_as_good_as_binary_search =
                average <= static_cast<double>(binary_search_worst_case);
            return left(
                row({bar(context, filled, width,
                         is_as_good_as_binary_search ? shade_of(Tone::good) : shade::grey),
                     label(range_totals.games > 0 ? fmt::format(" {:.1f}", average) : "")}));
        };
        const View tries_bar = made_to_fit({{0, 1}, {unlimited, 1}}, make_bar);
        const std::string best = range_totals.best ? std::to_string(*range_totals.best) : "·";
        return table_row("1 to " + std::to_string(max), tries_bar,
                         number_columns(range_totals.games, best, binary_search_worst_case),
                         range_totals.games > 0 ? style::plain : style::dim);
    }

    std::map<int, RangeTotals> totals_by_range_;  ///< The key is the range's highest number.
};

}  // namespace

std::unique_ptr<ScoresPage> make_scores_page(ScreenStack& /*screens*/) {
    return std::make_unique<GuessScores>();
}

}  // namespace arcade::guess
