#include "tui/games/puzzle/store/progress.hpp"

#include <numeric>

#include <fmt/format.h>

#include "logic/text.hpp"
#include "tui/games/puzzle/options.hpp"

namespace arcade::puzzle {

int stars_for(Outcome outcome, bool helped) {
    switch (outcome) {
        case Outcome::exact: return helped ? 2 : most_stars;
        case Outcome::under: return 1;
        case Outcome::over: break;
    }
    return 0;
}

std::string stars_text(int stars) {
    return std::string(stars, '*') + std::string(most_stars - stars, '.');
}

Outcome outcome_in(const Record& record) {
    if (record.counts.contains(name(Outcome::exact))) return Outcome::exact;
    return record.counts.contains(name(Outcome::under)) ? Outcome::under : Outcome::over;
}

void PuzzleProgress::add(const Record& record) {
    if (record.game != game_name) return;
    has_played_ = true;
    const Outcome outcome = outcome_in(record);
    const int level = parse_int(record.note("level")).value_or(0);
    if (level >= 1 && level <= level_count) {
        stars_.at(level - 1) =
            std::max(stars(level), stars_for(outcome, record.note("helped") == "yes"));
    }
    if (const auto day = parse_date(record.note("date"))) days_.insert(*day);
    if (const std::string difficulty = record.note("difficulty"); !difficulty.empty()) {
        ++by_difficulty_[difficulty].played;
        if (outcome == Outcome::exact) ++by_difficulty_[difficulty].exact;
    }
}

std::vector<Progress::Fact> PuzzleProgress::facts() const {
    std::vector<Fact> all;
    for (const Difficulty difficulty : all_difficulties) {
        const std::string word = name(difficulty);
        if (!by_difficulty_.contains(word)) continue;
        const auto [exact, played] = by_difficulty_.at(word);
        all.push_back(
            {"exact_" + word, exact, fmt::format("Exact on {}: {} of {}", word, exact, played)});
    }
    if (const int stars = total_stars(); stars > 0) {
        all.push_back(
            {"stars", stars,
             fmt::format("Stars in the levels: {} of {}", stars, most_stars * level_count)});
    }
    if (!days_.empty()) {
        const int days = streak(today());
        all.push_back({"streak", days, "Daily streak: " + counted(days, "day")});
    }
    return all;
}

int PuzzleProgress::total_stars() const {
    return std::accumulate(stars_.begin(), stars_.end(), 0);
}

int PuzzleProgress::next_level() const {
    int level = 1;
    while (level < level_count && stars(level) >= stars_for(Outcome::exact, true)) ++level;
    return level;
}

int PuzzleProgress::streak(Date day) const {
    constexpr std::chrono::days one_day(1);
    if (!has_finished(day)) day -= one_day;
    int days = 0;
    for (; has_finished(day); day -= one_day) ++days;
    return days;
}

}  // namespace arcade::puzzle
