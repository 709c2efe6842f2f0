// The duel's part of the Scores screen: whom the player has beaten, under which rules.
#include "tui/curses/widgets/score_words.hpp"
#include "tui/games/duel/duel_attempt.hpp"
#include "tui/games/duel/screens.hpp"

namespace arcade::duel {

using namespace curses;

View scores_view(const Context& context, const GameScores& scores, const Ledger& ledger) {
    const LadderProgress progress(ledger);
    const bool has_portraits = context.has_tiles && context.zoom > 0;
    Views titles{min_size({0, has_portraits ? 5 : 1}, {})};
    for (const RuleSet* rules : rule_sets()) titles.push_back(text(rules->title, style::dim));
    Views columns{flush_left(titles)};
    for (int level = 1; level <= ladder_levels; ++level) {
        Views cells{has_portraits ? portrait(rival(level).plumage, 1) : View(),
                    text(rival(level).name, name_style(level))};
        for (const RuleSet* rules : rule_sets())
            cells.push_back(progress.has_beaten(*rules, level) ? text("✓", style::good)
                                                               : text("·", style::dim));
        columns.insert(
            columns.end(),
            {text(" "), space(has_portraits ? context.size({0, 1, 8}) : context.size({3, 9, 15})),
             column(cells)});
    }
    return flush_left({totals_view(context, scores), gap(), row(columns), bests_view(scores)});
}

}  // namespace arcade::duel
