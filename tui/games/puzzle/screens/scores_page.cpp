// The puzzle's tab of the Scores screen. It shows the stars earned on the levels, how often the
// player has hit the target in each kind of game, and the calendar of daily puzzles.
#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/games/puzzle/lessons.hpp"
#include "tui/games/puzzle/screens/calendar.hpp"
#include "tui/games/puzzle/screens/level_map.hpp"
#include "tui/games/puzzle/screens/screens.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Returns a bold title followed by any details, such as "Levels  ★ 39 of 90".
View section_heading(const std::string& title, Spans details = {}) {
    details.insert(details.begin(), {title + "  ", style::strong});
    return left(text(details));
}

/// Returns one row for each chapter, with the stars of each of its levels. Returns an empty view in
/// a small window.
View stars_by_chapter(const Context& context, const LevelStars& stars) {
    if (!context.has_art) return {};
    Views rows;
    for (const Chapter& chapter : chapters) {
        Spans line{{fmt::format("{:9}", chapter.name), style::dim}};
        for (int number = chapter.first_level; number <= chapter.last_level; ++number) {
            line.push_back({repeat(" ", context.size({1, 3, 6}))});
            for (const Span& part : stars_text(stars.of(number))) line.push_back(part);
        }
        rows.insert(rows.end(),
                    {gap(rows.empty() ? 1 : std::min(context.zoom, 1)), left(text(line))});
    }
    return column(rows);
}

/// Returns a labelled bar that shows how many games of one kind hit the target.
View win_rate_bar(const Context& context, const std::string& kind,
                  PuzzleProgress::FinishedCounts endings) {
    const int width = context.has_art ? context.size({16, 30, 50}) : 0;
    const int filled = static_cast<int>(endings.exact * width / std::max(endings.played, 1LL));
    return left(text({{fmt::format("{:{}}", kind, context.has_art ? 10 : 8), style::dim},
                      {repeat("━", filled), {Tone::good}},
                      {repeat("─", width - filled), style::dim},
                      {fmt::format("{:3}", endings.exact), style::strong},
                      {" of " + std::to_string(endings.played), style::dim}}));
}

class PuzzleScores : public ScoresPage {
public:
    PuzzleScores(Date today, const std::function<void(Date)>& open_day)
        : today_(today), calendar_(today, open_day) {}

    void refresh(const Ledger& ledger) override { progress_.emplace(ledger); }
    bool press(Key pressed) override { return calendar_.press(pressed); }
    Shortcuts shortcuts() override {
        return {key_hint("←→↑↓", "day"),
                {key::enter, "play", [this] { calendar_.open_selected(); }}};
    }
    std::string help() const override {
        return "Each level shows the stars from your best try. "
               "Targets hit counts only the first time that you finished each board.\n\n"
               "  The arrows choose a day. Enter opens its puzzle.\n\n"
               "Your streak is the number of days in a row on which you started that day's puzzle "
               "and went on to finish it.";
    }

    View view(const Context& context, const GameScores& scores) override {
        const PuzzleProgress& progress = progress_.value();
        const View section_gap = gap(1 + context.zoom);
        const std::string rank = context.has_art ? lower(describe_rank(progress))
                                                 : fmt::format("rank {}", progress.rank_to_play());
        Views left_side{
            section_heading("Levels",
                            {{"★ " + std::to_string(progress.stars().total()), style::warm},
                             {fmt::format(" of {}", most_stars * level_count), style::dim}}),
            stars_by_chapter(context, progress.stars()),
            section_gap,
            section_heading("Practice", {{rank, style::dim}}),
            section_gap,
            section_heading("Targets hit"),
            win_rate_bar(context, "Practice", progress.practice())};
        for (const Difficulty difficulty : all_difficulties) {
            const auto& endings_by_difficulty = progress.by_difficulty();
            left_side.push_back(win_rate_bar(context, capitalised(name(difficulty)),
                                             endings_by_difficulty.contains(difficulty)
                                                 ? endings_by_difficulty.at(difficulty)
                                                 : PuzzleProgress::FinishedCounts()));
        }
        const int streak = progress.streak(today_);
        const View daily = column(
            {section_heading(
                 "Daily", {{streak > 0 ? counted(streak, "day") + " in a row" : "", style::dim}}),
             gap(context.zoom), calendar_.view(context, progress)});
        const View both_sides = row(
            {min_width(context.has_art ? context.size({40, 53, 82}) : 20, top(column(left_side))),
             top(daily)});
        return column({preferred_height(context.size({16, 24, 36}), both_sides), gap(),
                       left(label(scores.totals_in_words(), style::dim))});
    }

private:
    Date today_;
    Calendar calendar_;
    std::optional<PuzzleProgress> progress_;
};

}  // namespace

std::unique_ptr<ScoresPage> make_scores_page(Date today,
                                             const std::function<void(Date)>& open_day) {
    return std::make_unique<PuzzleScores>(today, open_day);
}

}  // namespace arcade::puzzle
