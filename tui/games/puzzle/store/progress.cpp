#include "tui/games/puzzle/store/progress.hpp"

#include <numeric>

#include <fmt/format.h>

#include "logic/text.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

int LevelStars::total() const {
    return std::accumulate(stars_.begin(), stars_.end(), 0);
}

int LevelStars::next_level() const {
    int level = 1;
    while (level < level_count && has_solved(level)) ++level;
    return level;
}

void PuzzleProgress::add(const Record& record) {
    const PuzzleAttempt attempt = attempt_in(record);
    latest_ = attempt.origin;
    Tries& tries = tries_[attempt.board];
    // Before version 1.1 only endings were kept, with no number, so each is one more attempt.
    const int number = attempt.key.empty() ? tries.count + 1 : attempt.number;
    if (number >= tries.count) {
        tries.count = number;
        tries.unfinished = attempt.outcome ? nullptr : std::make_shared<PuzzleAttempt>(attempt);
    }
    if (!attempt.outcome) return;
    tries.has_ended = true;
    add_ending(attempt, record.adds_to_totals);
}

void PuzzleProgress::add_ending(const PuzzleAttempt& attempt, bool is_in_totals) {
    has_played_ = true;
    const auto& [label, difficulty, level, day, is_practice] = attempt.origin;
    if (level) stars_.add(*level, attempt.stars());
    if (day) results_by_day_.try_emplace(*day, attempt);
    if (day == attempt.began) days_played_.insert(attempt.began);
    if (difficulty && is_in_totals) {
        ++by_difficulty_[*difficulty].played;
        if (attempt.outcome == Outcome::exact) ++by_difficulty_[*difficulty].exact;
    }
}

std::vector<Progress::Fact> PuzzleProgress::facts(Date today) const {
    std::vector<Fact> all;
    for (const auto& [difficulty, endings] : by_difficulty_) {
        const std::string word = name(difficulty);
        all.push_back({"exact_" + word, endings.exact,
                       fmt::format("Exact on {}: {} of {}", word, endings.exact, endings.played)});
    }
    if (const int stars = stars_.total(); stars > 0) {
        all.push_back(
            {"stars", stars,
             fmt::format("Stars in the levels: {} of {}", stars, most_stars * level_count)});
    }
    if (!results_by_day_.empty()) {
        const int days = streak(today);
        all.push_back({"streak", days, "Daily streak: " + counted(days, "day")});
    }
    return all;
}

PuzzleProgress::Tries PuzzleProgress::tries_at(const std::string& board) const {
    return tries_.contains(board) ? tries_.at(board) : Tries();
}

bool PuzzleProgress::adds_to_totals(const PuzzleAttempt& attempt) const {
    const auto level = attempt.origin.level;
    return attempt.outcome &&
           (!tries_at(attempt.board).has_ended || (level && attempt.stars() > stars_.of(*level)));
}

std::optional<PuzzleAttempt> PuzzleProgress::result_of(Date day) const {
    if (!results_by_day_.contains(day)) return {};
    return results_by_day_.at(day);
}

std::string PuzzleProgress::line_to_share(Date day) const {
    const auto result = result_of(day);
    return result ? words::line_to_share(*result, was_played(day) ? streak(day) : 0) : "";
}

int PuzzleProgress::streak(Date day) const {
    constexpr std::chrono::days one_day(1);
    if (!was_played(day)) day -= one_day;
    int days = 0;
    for (; was_played(day); day -= one_day) ++days;
    return days;
}

}  // namespace arcade::puzzle
