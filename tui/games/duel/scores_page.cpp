// The duel's tab of the Scores screen: whom the player has beaten, under which rules.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/widgets/tiles.hpp"
#include "tui/games/duel/duel_attempt.hpp"
#include "tui/games/duel/screens.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

std::string against(const Settings& settings) {
    if (settings.level) return rival(*settings.level).name;
    return settings.is_learning() ? "the learning Finch" : "the random Finch";
}

class DuelScores : public ScoresPage {
public:
    void refresh(const Ledger& ledger) override {
        ladder_.emplace(ledger);
        best_run_.clear();
        long long longest = 1;
        for (const DuelAttempt* duel : ledger.all<DuelAttempt>()) {
            if (!duel->may_set_best() || duel->score.best_streak <= longest) continue;
            longest = duel->score.best_streak;
            best_run_ = fmt::format("Best run: {} wins in a row against {}, at {}.", longest,
                                    against(duel->settings), lower(duel->settings.rules->title));
        }
    }

    std::string help() const override {
        return "Each Finch of the ladder can be beaten under each of the three rules.\n\n"
               "  ✓ is a win in a match to 7 or more.\n\n"
               "The totals count the rounds of every duel.";
    }

    View view(const Context& context, const GameScores& scores) override {
        const View apart = gap(1 + context.zoom);
        Views rows{ladder_row(context, "", [&](int level) {
            return column({portrait(context, rival(level).plumage),
                           text(rival(level).name, name_style(level))});
        })};
        for (const RuleSet* rules : rule_sets()) {
            // The full title of the first would leave no room for the ladder.
            const std::string title = rules == &rps_rule_set() ? "Signs" : rules->title;
            rows.insert(rows.end(), {apart, ladder_row(context, title, [&](int level) {
                                         return standing(context, *rules, level);
                                     })});
        }
        rows.insert(rows.end(),
                    {apart, apart,
                     left(paragraph({{scores.totals_in_words() + '\n'}, {best_run_, style::dim}}, 0,
                                    Align::left))});
        return column(rows);
    }

private:
    static View ladder_row(const Context& context, const std::string& title,
                           const std::function<View(int level)>& cell) {
        Views cells{min_width(8, left(text(title, style::dim)))};
        for (int level = 1; level <= ladder_levels; ++level)
            cells.insert(cells.end(), {space(unlimited),
                                       min_width(context.has_art ? context.size({12, 14, 24}) : 8,
                                                 cell(level))});
        return row(cells);
    }

    View standing(const Context& context, const RuleSet& rules, int level) const {
        const auto face = [&](const Span& words, Shade paper) {
            return tile(
                context,
                min_size({context.has_art ? 10 : 7, context.size({1, 3, 3})}, text({words})),
                paper);
        };
        if (ladder_->has_beaten(rules, level))
            return face({context.has_art ? "✓ beaten" : "✓", style::strong}, shade_of(Tone::good));
        const int lost = std::min(ladder_->times_lost(rules, level), 99);
        return face({lost > 0 ? "lost " + std::to_string(lost) : "·", style::dim},
                    shade::dark_tile);
    }

    std::optional<LadderProgress> ladder_;
    std::string best_run_;
};

}  // namespace

std::unique_ptr<ScoresPage> make_scores_page(ScreenStack& /*screens*/) {
    return std::make_unique<DuelScores>();
}

}  // namespace arcade::duel
