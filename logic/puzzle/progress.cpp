#include "logic/puzzle/progress.hpp"

#include <algorithm>
#include <numeric>

namespace arcade::puzzle {

int stars_for(BoardResult finish) {
    if (finish.outcome == Outcome::exact) return finish.had_help ? most_stars - 1 : most_stars;
    return finish.outcome == Outcome::under ? 1 : 0;
}

void LevelStars::add(int level, int stars) {
    stars_.at(level - 1) = std::max(of(level), stars);
}

int LevelStars::total() const {
    return std::accumulate(stars_.begin(), stars_.end(), 0);
}

bool LevelStars::has_solved(int level) const {
    return of(level) >= stars_for({.outcome = Outcome::exact, .had_help = true});
}

int LevelStars::next_level() const {
    int level = 1;
    while (level < level_count && has_solved(level)) ++level;
    return level;
}

int starting_rank(const LevelStars& stars) {
    // At this rate, a player who has just finished a chapter gets Practice boards of the same size
    // and number of moves as that chapter's.
    constexpr int levels_per_rank = 2;
    int solved = 0;
    for (int level = lesson_count + 1; level <= level_count; ++level) {
        if (stars.of(level) == most_stars) ++solved;
    }
    return std::min(1 + solved / levels_per_rank, top_rank);
}

int rank_after(int player_rank, int board_rank, PracticeResult result) {
    // An easier board, such as one from a friend's save, says nothing about the player.
    if (board_rank < player_rank || result == PracticeResult::solved_with_help) return player_rank;
    if (result == PracticeResult::solved) return std::min(board_rank + 1, top_rank);
    return std::clamp(board_rank - 1, 1, player_rank);
}

void PracticeRank::add(std::size_t history_index, int board_rank, PracticeResult result) {
    int rank = ranks_.try_emplace(history_index, 1).first->second;
    // Practice deals a board at another history's rank only after the two have been joined. From
    // then on they share one rank, which a miss can lower.
    if (board_rank > rank && board_rank == value()) {
        rank = board_rank;
        ranks_.clear();
    }
    ranks_[history_index] = rank_after(rank, board_rank, result);
}

int PracticeRank::value() const {
    int highest = 1;
    for (const auto& [history_index, rank] : ranks_) highest = std::max(highest, rank);
    return highest;
}

int streak_length(const std::set<std::chrono::sys_days>& days_played, std::chrono::sys_days today) {
    constexpr std::chrono::days one_day(1);
    int length = 0;
    auto day = days_played.contains(today) ? today : today - one_day;
    for (; days_played.contains(day); day -= one_day) ++length;
    return length;
}

}  // namespace arcade::puzzle
