// The duel's tab of the Scores screen. It shows which rivals the player has beaten under each rule
// set, and the player's totals.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/duel/duel_attempt.hpp"
#include "tui/games/duel/screens.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

/// Returns the words for the opponent in a duel, such as "Pip" or "the random Finch".
std::string describe_opponent(const Settings& settings) {
    if (settings.rival_number) return rival(*settings.rival_number).name;
    return settings.is_learning() ? "the learning Finch" : "the random Finch";
}

class DuelScores : public ScoresPage {
public:
    void refresh(const Ledger& ledger) override {
        ladder_.emplace(ledger);
        best_streak_text_.clear();
        long long longest_streak = 1;  // A single win does not count as a streak.
        for (const DuelAttempt* duel : ledger.all<DuelAttempt>()) {
            if (!duel->may_set_best() || duel->score.best_streak <= longest_streak) continue;
            longest_streak = duel->score.best_streak;
            best_streak_text_ =
                fmt::format("Best run: {} wins in a row against {}, at {}.", longest_streak,
                            describe_opponent(duel->settings), lower(duel->settings.rules->title));
        }
    }

    std::string help() const override {
        return "The table shows which Finches you have beaten, with a row for each kind of duel. "
               "Signs is rock, paper, scissors.\n\n"
               "  ✓ You won a match of first to 7 or more.\n"
               "  ★ You are champion: you beat all five.\n\n"
               "The totals count the rounds of every duel.";
    }

    View view(const Context& context, const GameScores& scores) override {
        const View spacer = gap(1 + context.zoom);
        const auto heading = [&](int rival_number) {
            return column({portrait(context, rival(rival_number).appearance),
                           text(rival(rival_number).name, name_style(rival_number))});
        };
        Views rows{ladder_row(context, "", heading)};
        for (const RuleSet* rules : rule_sets()) {
            // The full title "Rock, paper, scissors" would leave no room for the ladder.
            const std::string title = rules == &rps_rule_set() ? "Signs" : rules->title;
            const auto progress = [&](int rival_number) {
                return progress_tile(context, *rules, rival_number);
            };
            rows.push_back(spacer);
            rows.push_back(ladder_row(context, title, progress));
        }
        const Spans totals{{scores.totals_in_words() + '\n'}, {best_streak_text_, style::dim}};
        rows.insert(rows.end(), {spacer, spacer, left(paragraph(totals, 0, Align::left))});
        return column(rows);
    }

private:
    /// Returns one row of the table: its title, and then `make_cell(rival_number)` for each ladder
    /// level.
    static View ladder_row(const Context& context, const std::string& title,
                           const std::function<View(int rival_number)>& make_cell) {
        constexpr int title_width = 8;
        const int cell_width = context.has_art ? context.size({12, 14, 24}) : 8;
        Views cells{min_width(title_width, left(text(title, style::dim)))};
        for (int rival_number = 1; rival_number <= rival_count; ++rival_number) {
            cells.push_back(space(unlimited));
            cells.push_back(min_width(cell_width, make_cell(rival_number)));
        }
        return row(cells);
    }

    /// Returns the tile for one rival under one rule set. It shows a gold star if the player has
    /// beaten all five rivals, a tick if they have beaten this one, and otherwise their losses.
    View progress_tile(const Context& context, const RuleSet& rules, int rival_number) const {
        const Extent size{.width = context.has_art ? 10 : 7, .height = context.size({1, 3, 3})};
        const auto make_tile = [&](const Span& content, Shade background) {
            return tile(context, min_size(size, text({content})), background);
        };
        if (ladder_->is_champion(rules))
            return make_tile({context.has_art ? "★ beaten" : "★", style::strong}, shade::amber);
        if (ladder_->has_beaten(rules, rival_number))
            return make_tile({context.has_art ? "✓ beaten" : "✓", style::strong},
                             shade_of(Tone::good));
        constexpr int max_losses_shown = 99;
        const int losses = std::min(ladder_->times_lost(rules, rival_number), max_losses_shown);
        const std::string losses_text = losses > 0 ? "lost " + std::to_string(losses) : "·";
        return make_tile({losses_text, style::dim}, shade::dark_tile);
    }

    /// The player's results against each rival. It is nullopt until the first refresh().
    std::optional<LadderProgress> ladder_;
    /// The sentence about the player's longest winning streak, or empty if they have had none.
    std::string best_streak_text_;
};

}  // namespace

std::unique_ptr<ScoresPage> make_scores_page(ScreenStack& /*screens*/) {
    return std::make_unique<DuelScores>();
}

}  // namespace arcade::duel
