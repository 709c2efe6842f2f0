#include "tui/games/puzzle/store/progress.hpp"

#include <unordered_set>

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/puzzle/practice.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

void add_up(const Ledger& ledger, const Period& period, GameScores& scores) {
    const PuzzleProgress progress(ledger, period);
    for (const PuzzleAttempt* ending : progress.counted_endings()) {
        const auto ended = [&](Outcome outcome) { return ending->outcome == outcome ? 1 : 0; };
        const bool competes =
            ending->may_set_best() && ending->outcome != Outcome::over && ending->given == 0;
        scores.count(ending->kind(),
                     {ended(Outcome::exact), ended(Outcome::under), ended(Outcome::over)},
                     competes ? ending->short_by : std::nullopt);
    }
    for (const auto& [difficulty, endings] : progress.by_difficulty()) {
        const std::string word = name(difficulty);
        scores.facts.push_back(
            {"exact_" + word, endings.exact,
             fmt::format("Exact on {}: {} of {}", word, endings.exact, endings.played)});
    }
    if (const int stars = progress.stars().total(); stars > 0) {
        scores.facts.push_back(
            {"stars", stars,
             fmt::format("Stars in the levels: {} of {}", stars, most_stars * level_count)});
    }
    if (const auto rank = progress.rank())
        scores.facts.push_back(
            {"rank", *rank, fmt::format("Rank in Practice: {} of {}", *rank, top_rank)});
    if (progress.has_played_a_daily()) {
        const int days = progress.streak(period.today);
        scores.facts.push_back({"streak", days, "Daily streak: " + counted(days, "day")});
    }
}

}  // namespace

Scoring scoring() {
    return {.game = std::string(PuzzleAttempt::game_name),
            .title = "Puzzle",
            .noun = "puzzle",
            .counts = {{"exact", "exact"}, {"under", "under"}, {"over", "over"}},
            .best = "least under the target",
            .score = "how far under the target",
            .read = read_attempt,
            .add_up = add_up};
}

PuzzleProgress::PuzzleProgress(const Ledger& ledger, const Period& period) {
    std::unordered_set<std::string_view> ended;
    LevelStars ever;  // Also from before the period.
    const auto attempts = ledger.all<PuzzleAttempt>();
    for (const PuzzleAttempt* attempt : attempts) {
        if (attempt->origin.rank && attempt->origin.seed && attempt->try_number == 1)
            add_practice(*attempt);
        if (!attempt->outcome) continue;
        const auto level = attempt->origin.level;
        bool counts = ended.insert(attempt->challenge_id).second ||
                      (level && attempt->stars() > ever.of(*level));
        counts = attempt->exceptions.counts_in_totals.value_or(counts);
        if (level) ever.add(*level, attempt->stars());
        if (period.covers(*attempt)) add_ending(*attempt, counts);
    }
    if (!attempts.empty()) latest_ = attempts.back()->origin;
}

void PuzzleProgress::add_ending(const PuzzleAttempt& attempt, bool is_in_totals) {
    has_played_ = true;
    const Origin& origin = attempt.origin;
    if (origin.level) stars_.add(*origin.level, attempt.stars());
    if (origin.day) {
        results_by_day_.try_emplace(*origin.day, attempt);
        if (origin.day == attempt.began.value_or(local_date(attempt.time)))
            days_played_.insert(*origin.day);
    }
    if (!is_in_totals) return;
    counted_.push_back(&attempt);
    if (!origin.is_practice && !origin.preset()) return;
    Endings& endings = origin.is_practice ? practice_ : by_difficulty_[origin.preset().value()];
    ++endings.played;
    if (attempt.outcome == Outcome::exact) ++endings.exact;
}

void PuzzleProgress::add_practice(const PuzzleAttempt& attempt) {
    rank_ = rank_.value_or(1);
    unfinished_practice_.reset();
    if (!attempt.outcome && !attempt.is_given_up) {
        unfinished_practice_ = attempt.origin;
        return;
    }
    PracticeResult result = PracticeResult::missed;
    if (attempt.outcome == Outcome::exact && !attempt.is_given_up)
        result = attempt.took_help ? PracticeResult::solved_with_help : PracticeResult::solved;
    rank_ = rank_after(*rank_, attempt.origin.rank.value(), result);
}

std::optional<PuzzleAttempt> PuzzleProgress::result_of(Date day) const {
    if (!results_by_day_.contains(day)) return {};
    return results_by_day_.at(day);
}

std::string PuzzleProgress::line_to_share(Date day) const {
    const auto result = result_of(day);
    return result ? words::result_to_share(*result, was_played(day) ? streak(day) : 0) : "";
}

int PuzzleProgress::streak(Date day) const {
    return streak_length(days_played_, day);
}

}  // namespace arcade::puzzle
