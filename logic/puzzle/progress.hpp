// The rules for a player's progress in the puzzle: stars in the levels, rank in Practice, and the
// streak of daily puzzles.
#pragma once

#include <array>
#include <chrono>
#include <map>
#include <set>

#include "logic/puzzle/levels.hpp"
#include "logic/puzzle/practice.hpp"

namespace arcade::puzzle {

/// The number of stars for a perfect result on a level.
constexpr int most_stars = 3;

/// How a player finished one board.
struct Finish {
    Outcome outcome;
    bool had_help = false;
};

/// Returns the stars that a level earns: 3 for exact, 2 for exact with help, 1 for under the
/// target, and 0 for over it.
int stars_for(Finish finish);

/// The most stars that a player has earned on each level. Levels are numbered from 1.
class LevelStars {
public:
    /// Records a result. The level keeps its old stars if they are more.
    void add(int level, int stars);

    /// Returns the best stars on a level, or 0 if it has not been finished.
    int of(int level) const { return stars_.at(level - 1); }
    /// Returns the sum of the best stars on all levels.
    int total() const;
    /// Returns true if the player has hit the level's target exactly, with or without help.
    bool has_solved(int level) const;
    /// Returns true if the player has solved all of the first levels, which teach the rules.
    bool has_done_lessons() const { return next_level() > lesson_count; }
    /// Returns the first level that is not solved, or the last level if all of them are.
    int next_level() const;

private:
    std::array<int, level_count> stars_{};
};

/// How a player's first attempt at a Practice board ended.
enum class PracticeResult { solved, solved_with_help, missed };

/// Returns the player's new rank in Practice, after a board of rank `board_rank`. Giving a board up
/// counts as a miss. A board below the player's rank changes nothing. On any other board, a win
/// gives the rank above the board's, and a miss gives at most the rank below the board's.
int rank_after(int player_rank, int board_rank, PracticeResult result);

/// A player's rank in Practice. A player who has joined two names has two histories. Each history
/// earns its own rank and the higher one counts, so that joining them never lowers a rank.
class PracticeRank {
public:
    /// Adds the result of a board. `history_index` says which of the player's histories has it.
    /// Results must be added in the order in which they were played.
    void add(std::size_t history_index, int board_rank, PracticeResult result);
    /// Returns the player's rank, which is 1 until they have won a board.
    int value() const;

private:
    std::map<std::size_t, int> ranks_;  ///< The rank that each history has earned, by its index.
};

/// Returns how many days in a row, up to `today`, are in `days_played`. If today is not among them,
/// counts up to yesterday, because a streak is not broken until the day is over.
int streak_length(const std::set<std::chrono::sys_days>& days_played, std::chrono::sys_days today);

}  // namespace arcade::puzzle
