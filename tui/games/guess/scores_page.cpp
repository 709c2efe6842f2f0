// The guessing game's tab of the Scores screen: how many tries the games have taken, on each range.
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
        ranges_.clear();
        for (const int max : match_ranges) ranges_[max] = {};
        for (const GuessAttempt* attempt : ledger.all<GuessAttempt>()) {
            for (const GuessAttempt::Solved& game : attempt->solved) {
                Played& played = ranges_[attempt->max];
                ++played.games;
                played.tries += game.tries;
                if (attempt->may_set_best())
                    played.best = std::min(game.tries, played.best.value_or(game.tries));
            }
        }
    }

    std::string help() const override {
        return "Each row is a range. Its bar is how many tries your games have taken on average, "
               "and "
               "Halving is the most that trying the middle each time can take.\n\n"
               "  A green bar is no longer than halving's.\n\n"
               "A game with fixed secrets, or a second try at a seed, sets no best.";
    }

    View view(const Context& context, const GameScores& scores) override {
        const View apart = gap(1 + context.zoom);
        Views rows{line("Range", left(text("Tries", style::dim)),
                        figures("Games", "Best", "Halving"), style::dim)};
        for (const auto& [max, played] : ranges_)
            rows.insert(rows.end(), {apart, range_row(context, max, played)});
        const View totals = left(paragraph({{scores.totals_in_words()}}, 0, Align::left));
        rows.insert(rows.end(), {apart, apart, row({totals, bird(context)})});
        return column(rows);
    }

private:
    struct Played {
        long long games = 0;
        long long tries = 0;
        std::optional<int> best;
    };

    static std::string figures(const auto& games, const auto& best, const auto& halving) {
        return fmt::format("{:>7}{:>6}{:>9}", games, best, halving);
    }

    static View line(const std::string& range, const View& middle, const std::string& end,
                     Style style) {
        return row({min_width(12, left(label(range, style))), max_size({unlimited, 1}, middle),
                    text(end, style)});
    }

    static View range_row(const Context& context, int max, const Played& played) {
        const auto by_halving = std::ssize(halving({1, max}, max));
        const double average =
            static_cast<double>(played.tries) / std::max<double>(played.games, 1);
        const auto make = [=](Extent room) {
            constexpr double tries_in_a_full_bar = 12;
            const int width = std::max(room.width - 7, 0);
            const int filled = std::min<int>(width, average * width / tries_in_a_full_bar);
            const bool is_sharp = average <= static_cast<double>(by_halving);
            return left(
                row({bar(context, filled, width, is_sharp ? shade_of(Tone::good) : shade::grey),
                     label(played.games > 0 ? fmt::format(" {:.1f}", average) : "")}));
        };
        return line(
            "1 to " + std::to_string(max), made_to_fit({{0, 1}, {unlimited, 1}}, make),
            figures(played.games, played.best ? std::to_string(*played.best) : "·", by_halving),
            played.games > 0 ? style::plain : style::dim);
    }

    std::map<int, Played> ranges_;  ///< By their highest number.
};

}  // namespace

std::unique_ptr<ScoresPage> make_scores_page(ScreenStack& /*screens*/) {
    return std::make_unique<GuessScores>();
}

}  // namespace arcade::guess
