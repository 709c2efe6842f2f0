// The puzzle's part of the Scores screen: the stars by chapter, and a calendar of the dailies.
#include <fmt/format.h>

#include "logic/text.hpp"
#include "tui/curses/widgets/score_words.hpp"
#include "tui/games/puzzle/lessons.hpp"
#include "tui/games/puzzle/screens/scene.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/screens/stars.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

View stars_by_chapter(const Context& context, const PuzzleProgress& progress) {
    Views rows;
    for (const Chapter& chapter : chapters) {
        Spans line{{fmt::format("{:9}", chapter.name), style::dim}};
        for (int number = chapter.first; number <= chapter.last; ++number) {
            line.push_back({repeat(" ", context.size({1, 4, 6}))});
            for (const Span& part : stars_text(progress.stars().of(number))) line.push_back(part);
        }
        rows.insert(rows.end(), {text(line), gap(context.zoom / 2)});
    }
    return flush_left(rows);
}

Span day_mark(const std::optional<PuzzleAttempt>& result) {
    if (!result) return {"·", style::dim};
    const Outcome outcome = result->outcome.value();
    if (outcome == Outcome::exact) return {"■", style_of(outcome)};
    return {outcome == Outcome::under ? "▪" : "×", style_of(outcome)};
}

/// The last four weeks, from a Monday.
View calendar(const Context& context, const PuzzleProgress& progress, Date today) {
    using std::chrono::days;
    const std::string apart = repeat(" ", context.size({2, 3, 5}));
    const int streak = progress.streak(today);
    Views rows{text({{"Daily", style::strong},
                     {streak > 0 ? "  streak: " + counted(streak, "day") : "", style::dim}}),
               text(join({"M", "T", "W", "T", "F", "S", "S"}, apart), style::dim)};
    const Date this_monday = today - (std::chrono::weekday(today) - std::chrono::Monday);
    for (Date monday = this_monday - days(21); monday <= today; monday += days(7)) {
        Spans week;
        for (Date day = monday; day < monday + days(7) && day <= today; day += days(1))
            week.insert(week.end(),
                        {{week.empty() ? "" : apart}, day_mark(progress.result_of(day))});
        rows.push_back(text(week));
    }
    return flush_left(rows);
}

View exact_by_difficulty(const PuzzleProgress& progress) {
    Spans words;
    for (const auto& [difficulty, endings] : progress.by_difficulty()) {
        words.insert(words.end(),
                     {{(words.empty() ? "Exact on " : ", ") + name(difficulty) + ": ", style::dim},
                      {std::to_string(endings.exact), style::strong},
                      {" of " + std::to_string(endings.played), style::dim}});
    }
    return words.empty() ? View() : paragraph(words, 0, Align::left);
}

}  // namespace

View scores_view(const Context& context, const GameScores& scores, const Ledger& ledger,
                 Date today) {
    const PuzzleProgress progress(ledger);
    const View stars = stars_by_chapter(context, progress);
    const View days = calendar(context, progress, today);
    const View both = context.art ? row({stars, space(context.size({9, 12, 20})), days})
                                  : flush_left({stars, days});
    return flush_left({totals_view(context, scores), gap(), both, gap(),
                       exact_by_difficulty(progress), bests_view(scores)});
}

}  // namespace arcade::puzzle
