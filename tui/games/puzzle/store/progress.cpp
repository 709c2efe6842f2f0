#include "tui/games/puzzle/store/progress.hpp"

#include <unordered_set>

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/puzzle/practice.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

/// Adds the period's finished puzzles, and the player's stars, rank and streak, to `scores`.
void add_up(const Ledger& ledger, const Period& period, GameScores& scores) {
    const PuzzleProgress progress(ledger, period);
    for (const PuzzleAttempt* ending : progress.counted_attempts()) {
        const auto one_if = [&](Outcome outcome) { return ending->outcome == outcome ? 1 : 0; };
        const bool may_be_best = ending->may_set_best() && ending->outcome != Outcome::over &&
                                 ending->given_pick_count == 0;
        scores.count_game(ending->size_and_moves(),
                          {one_if(Outcome::exact), one_if(Outcome::under), one_if(Outcome::over)},
                          may_be_best ? ending->short_by : std::nullopt);
    }
    for (const auto& [difficulty, endings] : progress.by_difficulty()) {
        const std::string difficulty_name = name(difficulty);
        scores.extra_statistics.push_back(
            {"exact_" + difficulty_name, endings.exact,
             fmt::format("Exact on {}: {} of {}", difficulty_name, endings.exact, endings.played)});
    }
    if (const int stars = progress.stars().total(); stars > 0) {
        scores.extra_statistics.push_back(
            {"stars", stars,
             fmt::format("Stars in the levels: {} of {}", stars, most_stars * level_count)});
    }
    if (const auto rank = progress.rank())
        scores.extra_statistics.push_back(
            {"rank", *rank, fmt::format("Rank in Practice: {} of {}", *rank, top_rank)});
    if (progress.has_played_a_daily()) {
        const int days = progress.streak(period.today);
        scores.extra_statistics.push_back(
            {"streak", days, "Daily streak: " + counted(days, "day")});
    }
}

}  // namespace

ScoringRules scoring() {
    return {.game = std::string(PuzzleAttempt::game_name),
            .title = "Puzzle",
            .noun = "puzzle",
            .counts = {{"exact", "exact"}, {"under", "under"}, {"over", "over"}},
            .best_description = "least under the target",
            .score_description = "the distance from the target",
            .read = read_attempt,
            .add_up = add_up};
}

PuzzleProgress::PuzzleProgress(const Ledger& ledger, const Period& period) {
    // These two cover the whole history, including attempts from before the period.
    std::unordered_set<std::string_view> finished_boards;
    LevelStars best_stars;
    const auto attempts = ledger.all<PuzzleAttempt>();
    for (const PuzzleAttempt* attempt : attempts) {
        if (attempt->origin.rank && attempt->origin.seed && attempt->try_number == 1)
            add_practice(*attempt, best_stars);
        if (!attempt->outcome) continue;
        const auto level = attempt->origin.level;
        const bool is_first_ending = finished_boards.insert(attempt->challenge_id).second;
        const bool earns_more_stars = level && attempt->stars() > best_stars.of(*level);
        const bool is_in_totals =
            attempt->old_rules.counts_in_totals.value_or(is_first_ending || earns_more_stars);
        if (level) best_stars.add(*level, attempt->stars());
        if (period.covers(*attempt)) add_ending(*attempt, is_in_totals);
    }
    if (!attempts.empty()) latest_origin_ = attempts.back()->origin;
}

void PuzzleProgress::add_ending(const PuzzleAttempt& attempt, bool is_in_totals) {
    has_played_ = true;
    const BoardOrigin& origin = attempt.origin;
    if (origin.level) stars_.add(*origin.level, attempt.stars());
    if (origin.day) {
        results_by_day_.try_emplace(*origin.day, attempt);
        const Date day_begun = attempt.began.value_or(local_date(attempt.time));
        if (origin.day == day_begun) streak_days_.insert(*origin.day);
    }
    if (!is_in_totals) return;
    counted_attempts_.push_back(&attempt);
    if (!origin.is_practice && !origin.preset_difficulty()) return;
    FinishedCounts& endings =
        origin.is_practice ? practice_counts_ : by_difficulty_[origin.preset_difficulty().value()];
    ++endings.played;
    if (attempt.outcome == Outcome::exact) ++endings.exact;
}

void PuzzleProgress::add_practice(const PuzzleAttempt& attempt, const LevelStars& stars_so_far) {
    PracticeRank& practice_rank = rank_ ? *rank_ : rank_.emplace();
    // A player starts at the rank of their first board, so a history that began at rank 1 keeps its
    // rank. A first board that is harder than their levels allow came from someone else's save.
    const int board_rank = attempt.origin.rank.value();
    const bool suits_their_levels = board_rank <= starting_rank(stars_so_far);
    practice_rank.start_at(attempt.history_index, suits_their_levels ? board_rank : 1);
    unfinished_practice_.reset();
    if (!attempt.outcome && !attempt.is_given_up) {
        unfinished_practice_ = attempt.origin;
        return;
    }
    PracticeResult result = PracticeResult::missed;
    if (attempt.outcome == Outcome::exact && !attempt.is_given_up)
        result = attempt.took_help ? PracticeResult::solved_with_help : PracticeResult::solved;
    practice_rank.add(attempt.history_index, board_rank, result);
}

std::optional<int> PuzzleProgress::rank() const {
    if (!rank_) return {};
    return rank_->value();
}

std::optional<PuzzleAttempt> PuzzleProgress::first_daily_result(Date day) const {
    if (!results_by_day_.contains(day)) return {};
    return results_by_day_.at(day);
}

std::string PuzzleProgress::result_to_share(Date day) const {
    const auto result = first_daily_result(day);
    if (!result) return {};
    const int streak_days = counts_for_streak(day) ? streak(day) : 0;
    return words::result_to_share(*result, streak_days);
}

int PuzzleProgress::streak(Date day) const {
    return streak_length(streak_days_, day);
}

}  // namespace arcade::puzzle
